"""Cards as integers. Other packages' kernels may cimport ``packed`` and ``tokenizer``."""
