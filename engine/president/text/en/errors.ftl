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
# $words and $each are notation.
no-ranges = '{ $words }' could be a range. Write each one that you mean, as in '{ $each }'.
no-counting = '{ $words }' counts cards, but this only names them. Write each once, with no count.
unclear-order = This order could be read two ways. Use spaces alone, or the same sign, < or >, in every gap.
not-a-said-rank = '{ $word }' does not name a rank. Say what a joker stands for like this: JK=7.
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
clash-lock-and-mixed-runs =
    Suits cannot lock while runs may mix their suits. Keep runs to one suit, or play without the
    lock.
clash-lock-and-larger-answers =
    A lock names one suit for each card, so it cannot hold if an answer may have more cards. Choose
    one of the two.
clash-must-play-and-leader-passes =
    If you must play whenever you can, a leader can never pass. Choose one of the two.
clash-one-turn-and-return =
    With one turn each, nobody can come back after a pass. Choose one of the two.
clash-one-turn-and-owner =
    With one turn each, nobody gets a second turn to answer their own cards. Choose one of the two.
not-a-suit-order = List all four suits once each, weakest first, as in C D H S.
five-titles = A table's own titles are five names: first, second, the middle, second-last and last.
not-points =
    Points are up to { $places } whole numbers from 0 to { $most }, best place first, as in 30 20 10.
    At least one must be more than 0, and none has a comma in it.
too-many-notes = There is room for { $most } notes. Join some, or leave some out.
not-text = This must be plain text. If it has a colon in it, put it in quotes.
# $option is a keyword: titles or notes.
wrong-text-length = Each of the { $option } takes 1 to { $most } characters.

## Special cards. $cards is ranks and cards, joined by list-or. $key is a keyword.

too-many-powers = There is room for { $most } special cards. One can name several ranks at once.
power-not-a-mapping = Write each power like this: {"{"}cards: 8, does: clears{"}"}.
power-no-such-key = A power has no key called '{ $key }'.
power-one-value = '{ $key }' takes one value.
power-without-cards = Say which cards have this power.
power-does-nothing =
    The power of the { $cards } does nothing. Let it go on more than usual, or give it an effect.
power-needs-joker =
    The { $cards } can never go on a joker, since this deck has none. Add a joker, or change the
    power.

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
impossible-turning = No card changes the direction of play under these rules, so it is clockwise.
impossible-table =
    { $rule ->
        [runs] The cards on the table must be a set or a run, but { $cards } are neither.
        [jokers-wild] Jokers are not wild here, so { $cards } cannot be on the table.
       *[other] The cards on the table must be of one rank, but { $cards } are not.
    }
impossible-pile =
    These plays cannot lie on one another, as { $cards } is refused. { $why } List each play by
    itself, oldest first, as in [4H, 5H].
pile-with-pass = A pass leaves no cards on the table. List only the plays.
pile-in-other-order =
    { $reversed ->
        [yes] These plays can lie on one another only if the order is now reversed. Add 'reversed: true'.
       *[no] These plays can lie on one another only if the order is now normal. Write 'reversed: false'.
    }
pile-needs-players =
    Under these rules it matters who laid each of these plays. Start earlier, and make them as moves.
or-strongest = For whichever rank is the highest at the time, write 'strongest'.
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
gift-not-weakest = Under these rules the weakest cards of the hand as dealt go back.
no-ask-due = Nobody has a card to ask for.
# $ranks is a rank.plural.
ask-refused =
    { $again ->
        [yes] They have already said that they hold no { $ranks }. Name another rank.
       *[no] This deck has no { $ranks }. Name another rank.
    }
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
flaw-spare-card =
    The spare cards go to the lowest places, so there would be none for { FORM($player, case: "object") }.
flaw-seating = Under these rules the players sit clockwise in last round's finishing order.
flaw-fallen = The President, { $player }, would have fallen when { $first } went out first.
flaw-just-dealt = The cards have only just been dealt, so nothing can have been played yet.
flaw-leader = The first lead of this round belongs to { $player }.
flaw-cleared = { CAPITAL($table) } would have cleared the table at once.
flaw-skipped = { CAPITAL($table) } from the previous player would have skipped { $player }.
flaw-reversed = { CAPITAL($table) } would have reversed the order.
flaw-not-reversed = No earlier play could have left the order reversed with these cards in sight.

## Why stated plays or a direction cannot have come about

flaw-pile-order = No earlier play could have left the order so that these plays lie on one another.
flaw-pile-seats = The turn could not have gone round so that all these plays were laid in one trick.
flaw-direction = No earlier play could have left play going this way round with these cards in sight.

## Why a link or a save cannot be opened. $what is link, match, rules or ruling.

unreadable-thing =
    { $what ->
        [match] This saved match
        [rules] This set of rules
        [ruling] This ruling
       *[link] This link
    }
unreadable-newer = { unreadable-thing } comes from a newer version of the site. Reload, and try again.
unreadable-damaged = { unreadable-thing } is damaged or incomplete, so it cannot be opened.
# $reason is a whole sentence.
unreadable-because = { unreadable-thing } cannot be opened. { $reason }
unreadable-long-link = This link is too long to be one of ours.
unreadable-large-link = This link holds too much to be one of ours.
unreadable-long-name = A name is at most { $most } characters.
unreadable-long-ruling = The referee follows at most { $most } moves.
