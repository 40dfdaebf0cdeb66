### What a rulebook says beside the sentence of each rule.

book-aim =
    President is for { $least } to { $most } players. Be the first to get rid of your cards, and
    above all don't be the last.
# $ranks is a list of the next message, in which $rank is a symbol.
book-take-out = Take out the { $ranks }.
book-rank =
    { $rank ->
        [J] { rank.plural }
        [Q] { rank.plural }
        [K] { rank.plural }
        [A] { rank.plural }
        [JK] { rank.plural }
       *[other] { rank-letter }s
    }
book-deck-size = That makes { $deck } cards.
book-suits =
    { $matter ->
        [no] Suits don't matter.
        [ordered] Suits break ties: see “{ section-runs }”.
       *[yes] No suit is stronger than another.
    }
book-deal =
    { $spare_cards ->
        [set-aside] Deal everyone the same number of cards, as many as will go round. Keep your hand
            secret.
       *[other] Deal them all, one at a time, starting left of the dealer. Keep your hand secret.
    }
book-lots = If two players hold it, draw lots.
book-free-opening = The first lead need not include that card.

## A trick. $equal is whether an equal rank will do.

book-lead =
    { $runs ->
        [yes] The leader lays a set, which is one card or several of one rank, or a run. You may
            split either.
       *[no] The leader lays one card, or several of one rank. You may split a set.
    }
book-answer =
    { $equal ->
        [yes] Going clockwise, each player lays the same number of cards of one equal or stronger
            rank, or passes.
       *[no] Going clockwise, each player lays the same number of cards of one stronger rank, or
            passes.
    }
# This and the next stand in for book-answer where it would not be the whole truth.
book-turns =
    { $turns ->
        [yes] Play starts clockwise, and each player in turn answers or passes.
       *[no] Going clockwise, each player answers or passes.
    }
book-answer-a-set =
    { $equal ->
        [yes] You can answer a set with as many cards of one equal or stronger rank.
       *[no] You can answer a set with as many cards of one stronger rank.
    }
book-free-pass = You may pass even when you could play.
book-exceptions =
    { $where ->
        [both] See “{ section-special }” and “{ section-runs }” for the exceptions.
        [runs] See “{ section-runs }” for the exceptions.
       *[special] See “{ section-special }” for the exceptions.
    }
book-equal-by-suit = Two sets count as equal only if their best suit is the same too.
# Follows the rule that the player who is winning a trick may play on.
book-owner-out = If they have gone out, it ends when the turn reaches their seat.
book-trick-end = A trick ends when the turn comes back to the seat of the player who is winning it.
book-next-leader =
    { $by_title ->
        [yes] The winner of a trick leads next. In round one, if they have gone out, the next player
            with cards leads.
       *[no] The winner of a trick leads next, or the next player with cards if they have gone out.
    }

## Special plays, runs and suits

book-skips =
    { $once ->
        [yes] The player who is winning the trick is never skipped.
       *[no] Being skipped is not a pass: you may play if the turn reaches you again. The player who
            is winning the trick is never skipped.
    }
book-direction = Play keeps its new direction until it is turned again, or the round ends.
# The two are ranks, each as a symbol.
book-run-ends = A run never wraps round from { $last } to { $first }.
book-run-jokers = A joker may stand for any card of a run.
# $ranks is ranks, joined by list-or.
book-run-ranks = Here that means any { $ranks }.
book-unlocks = A special play that goes on whatever its rank ignores a lock and lifts it.

## Between rounds

book-small-swap = Nobody swaps more cards than the smallest hand is dealt.
book-length = Agree on a number of rounds or a target. Ties share the win.

## Tables of facts

facts-rule = Rule
facts-players = Players
facts-cards = Cards
facts-glance = At a glance
facts-differences = What differs
facts-hands = Cards, from the dealer's left
facts-swap = The swap
facts-swap-who = Who
facts-swap-gives =
    { $asked ->
        [yes] Gives what is asked for
       *[no] Gives their strongest
    }
facts-swap-when = When
facts-swap-always = Always
facts-titles = Titles
facts-titles-order = First to last
facts-place = Place
facts-scores = Scores
facts-player-range = { $min } to { $max }
facts-dealing = Dealing { $count } cards
facts-even-hands = { $size } each
# $count players get the extra card.
facts-spare-dealt =
    { $count ->
        [one] { $size } each, and one more for the first player
       *[other] { $size } each, and one more for the first { number } players
    }
facts-spare-set-aside = { $size } each, and { number } set aside
facts-spare-to-lowest =
    { $count ->
        [one] { facts-spare-dealt }; from round two, for last place
       *[other] { facts-spare-dealt }; from round two, for the lowest { number } places
    }
# A table cell. $title is a `title`.
facts-swap-gift = { CAPITAL(card-count) }, to the { $title }
facts-swap-from = With { $count } or more players
facts-swap-between =
    { $one ->
        [yes] With { $min } players
       *[no] With { $min } to { $max } players
    }
facts-third-last = Third-last
facts-swap-third = { CAPITAL(card-count) }, to third place
# $count players share a table's own $title.
facts-several = { $title } × { $count }
# Stands for the value of an option that has nothing to act on.
facts-moot = Does not apply
facts-who-plays = Who plays it how
# $tables is a list of the names of rules, or facts-the-rest.
facts-played-by = { $value }: { $tables }
facts-tables = { $first } · { $second }
facts-the-rest = the rest
facts-nth-place = { CAPITAL(ordinal) }
# Heads the scores at a table of $count players.
facts-table-size = Of { $count }

## The rulebook's page

book-print = Print this sheet
book-whole = Rulebook
book-sheet = One-page sheet
# President is the game. $rules is the name of a set of rules.
book-heading = President: { $rules }
