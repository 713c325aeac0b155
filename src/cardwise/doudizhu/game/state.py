# cython: boundscheck=True
"""`Game`: from the deal to the score.

Compiled. A step touches only packed counts; the exact cards and the history are worked out from
the chain of earlier states when someone asks for them.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import cython

from cardwise.cards import Card, CardsLike, Hand, as_hand
from cardwise.doudizhu.game import record
from cardwise.doudizhu.game.bidding import (
    Auction,
    Bid,
    Bidding,
    auction_after,
    check_bid,
    refuse_late_bid,
)
from cardwise.doudizhu.game.deal import (
    Deal,
    check_seat,
    given_deal,
    secret_seed,
    set_table,
    shuffled_deal,
)
from cardwise.doudizhu.game.player import Player
from cardwise.doudizhu.game.step import Action, ActionLike, Phase, Step
from cardwise.doudizhu.game.view import View
from cardwise.doudizhu.moves import check_move, is_pass
from cardwise.doudizhu.play import PASS, Play
from cardwise.doudizhu.position import Position
from cardwise.doudizhu.rules import STANDARD, Kind, Rules
from cardwise.errors import CardwiseError, IllegalMoveError, ParseError, Reason, SettingError

if not cython.compiled:
    from cardwise.doudizhu.moves import moves_for

_NO_CARDS = Hand()
_BOMB, _ROCKET = Kind.BOMB, Kind.ROCKET


class Game:
    """A three-player game at one moment. Seats are 0, 1 and 2, in turn order.

    It is an immutable value, so undo is keeping the old one. It shows every card: give a player
    only their :meth:`view`. Start with :meth:`deal`, :meth:`from_hands` or :meth:`load`.

    >>> import random
    >>> game = doudizhu.Game.deal(seed=7)
    >>> while not game.is_over:
    ...     game = game.after(random.choice(game.legal_actions))
    >>> sum(game.scores)
    0
    """

    __slots__ = (
        *("_deal", "_rules", "_auction", "_landlord", "_turn", "_to_beat", "_passes", "_legal"),
        *("_mover", "_second", "_third", "_previous", "_action", "_given", "_hands", "_history"),
        *("_bombs", "_landlord_plays", "_peasant_plays"),
    )

    _deal: Deal
    _rules: Rules
    _auction: Auction
    _landlord: int  # -1 until there is one
    _turn: int
    _to_beat: Play | None
    _passes: int
    _bombs: int
    _landlord_plays: int
    _peasant_plays: int
    _legal: tuple[Action, ...]
    _mover: int  # packed counts, in turn order from the seat to act
    _second: int
    _third: int
    _previous: Game | None
    _action: Any  # what led here
    _given: Hand | None  # its cards as the caller wrote them
    _hands: tuple[Hand, ...]
    _history: tuple[Step, ...] | None  # None until this and `_hands` are worked out

    def __init__(self) -> None:
        raise SettingError("start a game with Game.deal, Game.from_hands or Game.load")

    @staticmethod
    def deal(
        seed: int | None = None,
        *,
        rules: Rules = STANDARD,
        bidding: Bidding | str = Bidding.CALL_AND_ROB,
        first: int | None = None,
        landlord: int | None = None,
    ) -> Game:
        """Shuffle and deal. If all three decline, the cards are dealt again.

        >>> doudizhu.Game.deal(seed=7, bidding="points").legal_actions
        (Bid.ONE, Bid.TWO, Bid.THREE, Bid.DECLINE)

        Args:
            seed: Fixes this deal and any that follow. Without it no one can predict them.
            rules: The rules of play.
            bidding: The style of bidding.
            first: The seat that bids first; by default, whoever is dealt the face-up card.
            landlord: Skip the bidding, and make this seat the landlord at a stake of 1.
        """
        table = set_table(rules, bidding, first, landlord, secret_seed() if seed is None else seed)
        return _begin(shuffled_deal(table, 0))

    @staticmethod
    def from_hands(
        hands: Iterable[CardsLike],
        kitty: CardsLike | None = None,
        *,
        rules: Rules = STANDARD,
        bidding: Bidding | str = Bidding.CALL_AND_ROB,
        first: int | None = None,
        landlord: int | None = None,
    ) -> Game:
        """Start from three hands of 17. If all three decline, the game ends unscored.

        Give every suit or none. The `kitty` is by default the three cards left over, and `first`
        is seat 0. A named `landlord` may be given 20 cards, the `kitty` among them.

        >>> hands = ["33334444555566667", "77788889999TTTTJJ", "JJQQQQKKKKAAAA222"]
        >>> doudizhu.Game.from_hands(hands).kitty
        Hand('2 B R')
        """
        return _begin(given_deal(set_table(rules, bidding, first, landlord, None), hands, kitty))

    @property
    def turn(self) -> int:
        """The seat to act."""
        return self._turn

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """A tuple of that seat's bids, or of its plays and then the pass. Empty when over."""
        return self._legal

    @property
    def is_over(self) -> bool:
        """Whether no one may act. With solos switched off, a leader with no play loses."""
        return not self._legal

    def after(self, action: ActionLike, *, seat: int | None = None) -> Game:
        """The game one action on. With `seat`, check that it is that seat's turn.

        A play may name exact cards. Ranks alone take suits in the order ♥ ♠ ♦ ♣.

        >>> game = doudizhu.Game.deal(seed=7, landlord=0)
        >>> game.after("3").history[0].cards, game.after("3♣").history[0].cards
        (Hand('3s'), Hand('3c'))

        Raises:
            IllegalMoveError: The rules forbid it; its `reason` says why.
            ParseError: The text is neither cards nor an action.
        """
        if not self._legal:
            raise IllegalMoveError("the game is over", Reason.GAME_OVER)
        if seat is not None and seat != self._turn:
            message = f"seat {seat!r} is out of turn: seat {self._turn} is to act"
            raise IllegalMoveError(message, Reason.OUT_OF_TURN)
        for legal in self._legal:  # each action is one object, and most callers hand it back
            if legal is action:
                if self._landlord < 0:
                    return self._after_bid(legal)
                return self._after_move(legal, None)
        if self._landlord < 0:
            return self._after_bid(check_bid(action, self._auction))
        return self._after_written(action)

    def play_out(self, players: Sequence[Player]) -> Game:
        """The finished game, after asking the player in each seat for every action.

        >>> doudizhu.Game.deal(seed=7).play_out([doudizhu.HeuristicBot()] * 3).is_over
        True
        """
        if len(players) != 3:
            raise SettingError(f"a game needs three players, not {len(players)}")
        game = self
        while not game.is_over:
            game = game.after(players[game.turn].act(game.view(game.turn)))
        return game

    def _after_bid(self, bid: Any) -> Game:
        deal = self._deal
        auction = auction_after(deal.table.bidding, deal.first, (*self._auction.bids, bid))
        if not auction.legal and auction.leader is None and deal.table.seed is not None:
            return _begin(shuffled_deal(deal.table, deal.redeals + 1))
        return _seat(deal, auction, self, bid)

    def _after_written(self, action: Any) -> Game:
        refuse_late_bid(action)
        given = None if is_pass(action) else as_hand(action)
        move = action if given is None or isinstance(action, (str, Play)) else given
        hand = self.hands[self._turn]
        return self._after_move(check_move(move, hand, self._to_beat, self._rules), given)

    def _after_move(self, move: Any, given: Hand | None) -> Game:
        game = Game.__new__(Game)
        game._deal, game._rules, game._auction = self._deal, self._rules, self._auction
        game._previous, game._action, game._given, game._history = self, move, given, None
        game._landlord, game._turn = self._landlord, (self._turn + 1) % 3
        game._mover, game._second, game._third = self._second, self._third, self._mover
        game._bombs, game._landlord_plays = self._bombs, self._landlord_plays
        game._peasant_plays = self._peasant_plays
        if move is not PASS:
            played = move.counts
            game._third -= played
            game._to_beat, game._passes = move, 0
            game._count(move.kind, self._turn)
        elif self._passes:
            game._to_beat, game._passes = None, 0
        else:
            game._to_beat, game._passes = self._to_beat, 1
        game._legal = moves_for(game._mover, game._to_beat, game._rules) if game._third else ()
        return game

    def _count(self, kind: Kind, seat: int) -> None:
        """Keep what the score needs, while this state is being built."""
        self._bombs += kind is _BOMB or kind is _ROCKET
        self._landlord_plays += seat == self._landlord
        self._peasant_plays += seat != self._landlord

    @property
    def previous(self) -> Game | None:
        """The game one action back, or None at the start of a deal."""
        return self._previous

    @property
    def phase(self) -> Phase:
        """Which :class:`Phase` the game is in."""
        if not self._legal:
            return Phase.OVER
        return Phase.BIDDING if self._landlord < 0 else Phase.PLAY

    @property
    def landlord(self) -> int | None:
        """The landlord's seat, or None until the bidding has found one."""
        return None if self._landlord < 0 else self._landlord

    @property
    def to_beat(self) -> Play | None:
        """The :class:`~cardwise.doudizhu.Play` on the table, or None."""
        return self._to_beat

    @property
    def passes(self) -> int:
        """How many have passed on that play."""
        return self._passes

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The :class:`~cardwise.Hand` at each seat now."""
        self._unfold()
        return self._hands

    @property
    def history(self) -> tuple[Step, ...]:
        """A :class:`Step` for every action of this deal, bids included."""
        return self._unfold()

    def _unfold(self) -> tuple[Step, ...]:
        """Work out the exact hands and the history, and give the history."""
        if self._history is not None:
            return self._history
        previous = self._previous
        if previous is None:
            history, hands = [], list(self._deal.hands)
        else:
            history, hands = list(previous._unfold()), list(previous._hands)
            cards = _NO_CARDS
            if isinstance(self._action, Play):
                cards = hands[previous._turn].pick(self._given or self._action)
                hands[previous._turn] -= cards
            history.append(Step(previous._turn, self._action, cards))
        if self._landlord >= 0 and (previous is None or previous._landlord < 0):
            hands[self._landlord] += self._deal.kitty
        self._hands = tuple(hands)  # before `_history`, which tells other threads it is there
        self._history = tuple(history)
        return self._history

    @property
    def kitty(self) -> Hand:
        """The three cards that go to the landlord."""
        return self._deal.kitty

    @property
    def first(self) -> int:
        """The seat that acted first in this deal."""
        return self._deal.first

    @property
    def face_up(self) -> Card | None:
        """The :class:`~cardwise.Card` dealt face up (地主牌), if that chose who bids first."""
        return self._deal.face_up

    @property
    def seed(self) -> int | None:
        """The seed, or None for given hands. It gives away every card."""
        return self._deal.table.seed

    @property
    def redeals(self) -> int:
        """How many deals were thrown in before this one."""
        return self._deal.redeals

    @property
    def rules(self) -> Rules:
        """The :class:`~cardwise.doudizhu.Rules` of play."""
        return self._rules

    @property
    def bidding(self) -> Bidding:
        """The style of :class:`Bidding`."""
        return self._deal.table.bidding

    @property
    def stake(self) -> int:
        """What the bidding has come to; 0 until someone bids."""
        return self._auction.stake

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats of the side that has won, or none."""
        if self._legal or self._landlord < 0:
            return ()
        if self._third:  # the leader has no play
            landlord_wins = self._turn != self._landlord
        else:
            landlord_wins = self._turn == (self._landlord + 1) % 3
        return tuple([seat for seat in range(3) if (seat == self._landlord) == landlord_wins])

    @property
    def bombs(self) -> int:
        """How many bombs and rockets have been played."""
        return self._bombs

    @property
    def spring(self) -> bool:
        """Whether the game has ended in a spring or, won by the peasants, an anti-spring."""
        winners = self.winners
        if self._landlord in winners:
            return not self._peasant_plays
        return bool(winners) and self._landlord_plays == 1

    @property
    def multiplier(self) -> int:
        """What multiplies the stake. It doubles for each of :attr:`bombs`, and for a spring."""
        return 1 << (self.bombs + self.spring)

    @property
    def scores(self) -> tuple[int, ...]:
        """What each seat has won or lost; zeros until the end. They sum to zero."""
        winners = self.winners
        if not winners:
            return 0, 0, 0
        paid = self.stake * self.multiplier * (1 if self._landlord in winners else -1)
        return tuple([2 * paid if seat == self._landlord else -paid for seat in range(3)])

    def view(self, seat: int) -> View:
        """All that this seat knows, and nothing else.

        >>> doudizhu.Game.deal(seed=7).view(0).kitty is None
        True
        """
        seat, hands, shown = check_seat(seat), self.hands, self._landlord >= 0
        unseen = hands[(seat + 1) % 3] + hands[(seat + 2) % 3]
        return View(
            seat=seat,
            hand=hands[seat],
            unseen=unseen if shown else unseen + self.kitty,
            hand_sizes=tuple([len(hand) for hand in hands]),
            kitty=self.kitty if shown else None,
            legal_actions=self._legal if seat == self._turn else (),
            phase=self.phase,
            turn=self._turn,
            first=self.first,
            face_up=self.face_up,
            landlord=self.landlord,
            to_beat=self._to_beat,
            passes=self._passes,
            history=self.history,
            redeals=self.redeals,
            stake=self.stake,
            multiplier=self.multiplier,
            winners=self.winners,
            scores=self.scores,
            rules=self._rules,
            bidding=self.bidding,
        )

    @property
    def position(self) -> Position:
        """The open-hand :class:`~cardwise.doudizhu.Position`, once there is a landlord."""
        if self._landlord < 0:
            raise SettingError("there is no position until the bidding has found a landlord")
        hands, to_beat = self.hands, self._to_beat
        return Position(hands, self._turn, self._landlord, to_beat, self._passes, self._rules)

    def to_json(self) -> str:
        """The :ref:`record <game-records>` of the game so far. It shows every card.

        >>> game = doudizhu.Game.deal(seed=7).after("call")
        >>> doudizhu.Game.from_json(game.to_json()) == game
        True
        """
        return record.encode(self._deal, self.history, None if self._legal else self.scores)

    @staticmethod
    def from_json(text: str) -> Game:
        """Replay a record through the rules.

        Raises:
            CardwiseError: It is damaged, or a move is illegal. The message names the move.
        """
        return _replay(record.decode(text))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file. Any old file stays whole until the new one is complete.

        >>> doudizhu.Game.deal(seed=7).save("game.json")
        >>> doudizhu.Game.load("game.json").seed
        7
        """
        record.write(path, self.to_json())

    @staticmethod
    def load(path: str | os.PathLike[str]) -> Game:
        """:meth:`from_json` for a file."""
        return Game.from_json(record.read(path))

    def __eq__(self, other: object) -> bool:
        return self._equals(other) if isinstance(other, Game) else NotImplemented

    def _equals(self, other: Game) -> bool:
        return self._deal == other._deal and self.history == other.history

    def __hash__(self) -> int:
        return hash((self._deal, self.history))

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        return Game.from_json, (self.to_json(),)

    def __copy__(self) -> Game:
        return self

    def __deepcopy__(self, memo: object) -> Game:
        return self

    def __repr__(self) -> str:
        return f"Game.from_json({' '.join(self.to_json().split())!r})"


def _begin(deal: Deal) -> Game:
    landlord = deal.table.landlord
    if landlord is None:
        return _seat(deal, auction_after(deal.table.bidding, deal.first, ()), None, None)
    return _seat(deal, Auction((), landlord, (), landlord, 1), None, None)


def _seat(deal: Deal, auction: Auction, previous: Game | None, bid: Bid | None) -> Game:
    """The game at this point of the bidding. At its end, the landlord takes the kitty."""
    game = Game.__new__(Game)
    game._deal, game._rules, game._auction = deal, deal.table.rules, auction
    game._previous, game._action, game._given, game._history = previous, bid, None, None
    game._landlord, game._turn, game._legal = -1, auction.turn, auction.legal
    game._to_beat = None
    game._passes = game._bombs = game._landlord_plays = game._peasant_plays = 0
    if not game._legal and auction.leader is not None:
        game._landlord = auction.leader
        game._mover = deal.hands[game._turn].counts + deal.kitty.counts
        game._second = deal.hands[(game._turn + 1) % 3].counts
        game._third = deal.hands[(game._turn + 2) % 3].counts
        game._legal = moves_for(game._mover, None, game._rules)
    return game


def _replay(saved: record.Record) -> Game:
    deal, moves, scores = saved
    game = _begin(deal)
    for number, (seat, action) in enumerate(moves, 1):
        try:
            game = game.after(action, seat=seat)
            if game.redeals != deal.redeals:
                raise ParseError("it throws the deal in, but a record holds one deal")
        except CardwiseError as error:
            error.args = (f"move {number} of the record, {action[:80]!r}: {error}",)
            raise
    if scores is not None and (not game.is_over or scores != list(game.scores)):
        outcome = f"scores {list(game.scores)}" if game.is_over else "is not over"
        raise ParseError(f'"scores" is wrong: after move {len(moves)} the game {outcome}')
    return game
