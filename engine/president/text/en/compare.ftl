### Comparing two sets of rules.

## The menus

comparing-title = Compare
comparing-first = These rules
comparing-second = Against these
comparing-same = These are the same rules.

## What its script says

script-compare-working = Looking for positions that tell them apart…
script-compare-found = Differences: { $count }

## Moves by stand-in players, and what each set of rules makes of them

usual-players =
    In the examples, { $players } take turns in that order, unless more players are named.
are-playing = { $players } are playing.
goes-next = { $player } is next.
# $order is a list of players, best first.
finished-last-round = Last round they finished { $order }.
# "It" is a sequence of moves. The reason follows.
stops-early = It would not get that far here.
no-runs-here = There are no runs here.
other-rules-decide = Another rule decides this here.
# Stands as the $play of event-played: two copies of one card, which takes two decks.
twins = the { $card } twice over
# $held is a list of the next message.
first-deal = It is round one. { $player } sits left of the dealer. { $held }.
holds = { $player } holds the { $card }
is-leader = { $player } leads.
# $player is the first stand-in.
opens-without =
    { $player } is first to play in round one. She holds the { $card }, but leads { $play }.
# $seated and $order are lists of players.
round-finished = { $seated } sit in that order, and { $dealer } dealt. They finish { $order }.
nobody-swaps = Nobody swaps.
# $order is a list of players.
next-seats = Next round they sit { $order }.
deals-next = { $player } deals next.
no-score = Nothing is written down.
one-score = { $player } { $score }
# $scores is a list of one-score.
the-score = The score is { $scores }.
holder-leads = Whoever holds the { $card } after the swap leads.
# $counts is a list of one-score, and $spare is how many cards nobody gets.
next-hands =
    { $spare ->
        [0] The next deal gives { $counts }.
       *[other] The next deal gives { $counts }, with { $spare } left face down.
    }
# $low finished below $high, and they swap $count cards.
swap-takes =
    { $how ->
        [asked] { $high } names ranks, and so gets { card-count } from { $low }.
       *[strongest] { $high } has no say, and gets the best of { $low }'s hand.
    }
swap-returns =
    { $how ->
        [weakest] { $high } has no say, and gives { $low } the worst of the hand as dealt.
       *[any] { $high } picks any { card-count } to give back to { $low }.
    }
# $cards is ranks and cards, joined by list-or.
special-cards = Special card: { $cards }
no-such-power = No such rule
written-otherwise = Written another way
plays-alike =
    { $why ->
        [titles] Only the names differ. Titles change nothing in play.
        [notes] These are customs, not rules. They change nothing in play.
        [idle] This makes no difference, as it has nothing to act on at either table.
        [same-power] This makes no difference. Both tables have this rule, written in two ways.
       *[none] With the other rules as they are, this makes no difference in play.
    }
all-play-alike = These two tables play exactly the same game.
