### What the engine refuses. A learner meets these in the editor, or after opening a faulty link.

did-you-mean = Did you mean '{ $word }'?
# $choices is keywords of the quiz format, which are the same in every language.
choose-from =
    { $more ->
        [yes] Choose from: { $choices }, ...
       *[no] Choose from: { $choices }.
    }
no-choices = There are none to choose from.

## Cards as they are typed. The examples are notation, so leave them as they are.

not-a-rank = '{ $word }' is not a rank. Write ranks like 7 10 J A 2.
cards-too-long = Cards take at most { $limit } characters to write.
# $word is a rank in the plural, as it was typed.
how-many = How many { $word }? Write the number too, as in 'two { $word }'.
not-a-card =
    '{ $word }' is not a card. Write a rank and a suit (C, D, H or S), like 9H or 10S, or words like
    'two nines'.
# All three are notation.
two-readings = '{ $words }' reads two ways. Write '{ $one }' or '{ $other }'.
no-move-written = Write some cards, like 9H 9S, or 'pass'.

## Rules

no-such-preset = There is no preset called '{ $name }'.
no-such-option = There is no option called '{ $name }'.
no-such-value = '{ $value }' is not a value of { $option }.
rank-listed-twice = A rank is listed twice. List each once.
too-few-ranks = The deck needs at least { $count } ranks, jokers aside.
# $what is a `rank` or a `card`.
option-names-missing =
    “{ $option }” names the { $what }, but this deck has none. Choose another, or add it to the
    deck.
skips-and-clears =
    The { $rank } cannot both skip and clear: a cleared table leaves nobody to skip. Choose two
    different ranks.
no-card-to-open-with =
    The first play can only be tied to a card if a card decides who leads. Choose one under
    “{ rule-first-lead }”.

## Positions and matches

wrong-player-count = President takes { $least } to { $most } players, not { $players }.
no-such-seat = The seats here are 0 to { $last }.
incomplete-last-places = Last round's places must list every player once.
too-few-holders = At least two players must hold cards, or the round is over.
impossible-turn = It cannot be the turn of a player who has passed or gone out.
impossible-pass = Nobody can have passed before the lead.
impossible-owner = The table's owner can neither have passed nor be next to play.
impossible-reversal =
    Nothing in these rules can have reversed the order here. Use rules with a revolution, or leave
    'reversed' out.
impossible-table = The cards on the table must be of one rank, but { $cards } are not.
# $rank is a `rank`, and $ranks is the deck's symbols.
rank-not-in-deck = There is no { $rank } in this deck ({ $ranks }). Change the card or the rules.
# $ranks is a rank.plural.
too-many-of-rank = This deck has only { number } { $ranks }. Use fewer.
# $code is the card in notation, such as 9H.
too-many-of-card =
    { $count ->
        [1] The { $card } ({ $code }) is in this deck only once. Use another card.
        [2] The { $card } ({ $code }) is in this deck only twice. Use another card.
       *[other] The { $card } ({ $code }) is in this deck only { $count } times. Use another card.
    }
empty-hand-dealt = A deal gives every player cards.
target-without-score = These rules keep no score, so there is no target to reach.
# $part is a keyword: rounds or target.
length-too-short = '{ $part }' must be at least 1.
no-gift-due = Nobody has cards to give back.
gift-due = Nobody leads until the swap is finished.
gift-not-held = You can only give cards that you hold.
gift-wrong-count = Give exactly { card-count }.
no-next-round =
    { $over ->
        [yes] The match is over.
       *[no] This round is not over yet.
    }
too-hard = This position has too many possibilities to solve. Use fewer cards.

## Why no game reaches a position. $table names a play, and $ranks is a rank.plural.

flaw-too-many = It takes more { $ranks } than this deck holds.
flaw-big-hand = A deck of { $deck } cards does not deal hands that large to { $players } players.
flaw-seating = Under these rules the players sit clockwise in last round's finishing order.
flaw-fallen = The President, { $player }, would have fallen when { $first } went out first.
flaw-just-dealt = The cards have only just been dealt, so nothing can have been played yet.
flaw-leader = The first lead of this round belongs to { $player }.
flaw-cleared = { CAPITAL($table) } would have cleared the table at once.
flaw-skipped = { CAPITAL($table) } from the previous player would have skipped { $player }.
flaw-reversed = { CAPITAL($table) } would have reversed the order.
flaw-not-reversed = No earlier play could have left the order reversed with these cards in sight.
