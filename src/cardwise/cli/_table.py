"""A game in words, for the person in one seat. Until the end it uses only that seat's view."""

import click

from cardwise.cards import RANKS, Card, Hand, Rank, Suit
from cardwise.cli._output import terminal_notation
from cardwise.doudizhu import PASS, Play
from cardwise.doudizhu.game import Action, Game, Step, View


def name(seat: int, view: View) -> str:
    who = "You" if seat == view.seat else f"Seat {seat}"
    if view.landlord is None:
        return who
    if seat == view.landlord:
        return f"{who} (landlord)"
    return f"{who} ({'peasant' if view.seat in (seat, view.landlord) else 'partner'})"


def cards(hand: Hand) -> str:
    """Sorted and coloured. The jokers are B and R, as they are typed."""
    return " ".join([_card(card) for card in hand])


def _card(card: Card) -> str:
    text = card.rank.letter if card.rank.is_joker else terminal_notation().format(card)
    red = card.suit in (Suit.HEARTS, Suit.DIAMONDS) or card.rank is Rank.BIG_JOKER
    return click.style(text, fg="red" if red else None, bold=True)


def action(made: Action) -> str:
    """As it would be typed. Suits are left out: those a bot picks would hint at its hand."""
    if isinstance(made, Play):
        return f"{' '.join(str(made)).replace('T', '10')} ({made.kind})"
    return str(made)


def step(taken: Step, view: View, held: int) -> str:
    line = f"{name(taken.seat, view)}: {action(taken.action)}"
    if not isinstance(taken.action, Play) or not held:
        return line
    return line + click.style(f", {held} left", fg="yellow" if held < 3 else None)


def deal(view: View) -> str:
    first = "You bid" if view.first == view.seat else f"Seat {view.first} bids"
    if view.face_up is None:
        return f"{first} first."
    return f"{first} first, having been dealt the face-up {_card(view.face_up)}."


def kitty(view: View) -> str:
    assert view.kitty is not None
    who = "You are" if view.landlord == view.seat else f"Seat {view.landlord} is"
    return f"{who} the landlord at a stake of {view.stake}, with the kitty {cards(view.kitty)}."


def situation(view: View) -> str:
    """All that the player needs in order to act."""
    lines = ["", f"Your hand: {cards(view.hand)}"]
    if view.landlord is None:
        return "\n".join([*lines, f"Your bid: {', '.join(map(str, view.legal_actions))}"])
    others = [(view.seat + offset) % 3 for offset in (1, 2)]
    sizes = ", ".join(f"{name(seat, view)} holds {view.hand_sizes[seat]}" for seat in others)
    lines.append(f"{sizes}. At stake: {view.stake * view.multiplier}.")
    if view.to_beat is None:
        return "\n".join([*lines, "Your lead."])
    owner = name((view.seat - 1 - view.passes) % 3, view)
    stuck = " You can only pass." * (view.legal_actions == (PASS,))
    return "\n".join([*lines, f"To beat: {action(view.to_beat)}, from {owner}.{stuck}"])


def counter(view: View) -> str:
    ranks = "".join(f"{rank.letter.replace('T', '10'):>3}" for rank in RANKS)
    counts = "".join(f"{view.unseen.count(rank) or '.':>3}" for rank in RANKS)
    return f"Rank  {ranks}\nUnseen{counts}"


def result(game: Game) -> str:
    """Once the game is over, all the cards may be shown."""
    view = game.view(0)
    if not game.winners:
        return "All declined, so the game ends unscored."
    held = [f"{name(seat, view)} had {cards(hand)}" for seat, hand in enumerate(game.hands) if hand]
    stuck = ["The leader has no play under these rules."] * all(game.hands)
    verdict = click.style("You win" if 0 in game.winners else "You lose", bold=True)
    landlord_wins = game.landlord in game.winners
    side = "the landlord has won" if landlord_wins else "the peasants have won"
    parts = [f"Stake {game.stake}"] + [f"x{2**game.bombs} for bombs and rockets"] * bool(game.bombs)
    parts += [f"x2 for {'a spring' if landlord_wins else 'an anti-spring'}"] * game.spring
    scores = ", ".join(f"{name(seat, view)} {score:+}" for seat, score in enumerate(game.scores))
    summary = f"{verdict}: {side}. {', '.join(parts)}."
    return "\n".join(["", *stuck, *held, summary, f"Score: {scores}"])
