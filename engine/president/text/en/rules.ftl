### The rules themselves.

## Sections of a rulebook

section-cards = The cards
section-trick = Playing a trick
section-special = Special plays
section-finish = Going out
section-start = The first lead
section-next = The next round
section-score = Keeping score

## Presets

preset-two-deck = Two decks
preset-two-low = 2 is lowest
preset-no-twos = Without the 2
preset-eight-skips = One deck, 8 skips
preset-hearts-seven = Hearts 7 starts
preset-classic = Classic
preset-revolution = Revolution
preset-equal-skip = Equal skips
preset-party = Party
preset-tycoon = Tycoon
# The title of rules that have no name.
changed-preset = { $preset }, with changes

## Rules that every table has: a title, and what the rule says

rule-round-over = The end of a round
    .says = The round stops when everyone but one player is out.
rule-must-lead = Leading
    .says = Somebody has to start each trick by laying cards.
rule-not-in-hand = Your own cards
    .says = You can only lay cards that you hold.
rule-mixed-ranks = One rank at a time
    .says = All the cards in a play are of one rank.
rule-wrong-count = Matching the number
    .says = Answer with as many cards as are on the table.
rule-too-weak = Going higher
    .says = An answer cannot be weaker than the cards on the table.
rule-trick-end = Who leads next
    .says =
        A trick ends when the turn comes back to the seat of the player who is winning it. They lead
        next, or the next player with cards if they have gone out.
rule-going-out = Going out
    .says = Lay your last card and you take the best place still free.
rule-deal = Dealing
    .says =
        Every card is dealt, one at a time, starting left of the dealer. So the first players may
        get one card more.

## Options: a label, a few words for each value, and the rule in full
##
## $value is the option's value. Where it is [named], $rank is a `rank` and $card a `card`. $ranks is
## symbols, as in "7 8 9", and $names is the same ranks in words, joined by list-or.
## allowed-… is the verdict on a $play that the rule lets go on $table, and skips-… says why it
## took a turn away.

house-rule = House rule: { $title }
idle-rule = The rule “{ $option }” does nothing here.
rule-ranks = Ranks, weakest first
    .title = Rank order
    .brief = { $ranks }
    .says = From weakest to strongest, the ranks are { $ranks }.
rule-decks = Decks
    .brief =
        { $value ->
            [1] One
           *[2] Two
        }
    .says =
        { $value ->
            [1] Play with one deck.
           *[2] Play with two decks shuffled together.
        }
rule-jokers = Jokers
    .brief =
        { $value ->
            [0] None
            [1] One joker
            [2] Two jokers
            [3] Three jokers
           *[4] Four jokers
        }
    .says =
        { $value ->
            [0] Leave the jokers out.
            [1] The deck has one joker. { jokers-are-wild }
            [2] The deck has two jokers. { jokers-are-wild }
            [3] The deck has three jokers. { jokers-are-wild }
           *[4] The deck has four jokers. { jokers-are-wild }
        }
jokers-are-wild =
    A joker joins any set as one more card of its rank. Jokers with no other card are the strongest
    play of their size, and nothing equals them.
rule-equal-rank = Playing an equal rank
    .title = Equal cards
    .brief =
        { $value ->
            [forbidden] Not allowed
            [beats] Allowed
            [beats-and-skips] Allowed, and skips
           *[skips] Skips, but can't win the trick
        }
    .says =
        { $value ->
            [forbidden] An equal rank is not enough: you must go higher.
            [beats] You may answer with an equal rank. It counts like any other play.
            [beats-and-skips] You may answer with an equal rank. It counts like any other play, and
                the next player misses a turn.
           *[skips] You may answer with an equal rank, and the next player misses a turn. The trick
                still belongs to the player you matched.
        }
skips-equal-rank = An equal play takes the next player's turn away.
rule-after-pass = After a pass
    .title = Passing
    .brief =
        { $value ->
            [out] Out for the trick
           *[may-return] May come back
        }
    .says =
        { $value ->
            [out] Once you pass, you sit out until the trick ends.
           *[may-return] A pass lasts only until somebody plays. Then you are back in the trick.
        }
rule-leader-may-pass = The leader may pass
    .brief =
        { $value ->
            [no] No
           *[yes] Yes
        }
    .says =
        { $value ->
            [no] The leader must lay cards and may not pass.
           *[yes] The leader may pass, and the lead moves on. The last player who could lead must.
        }
rule-four-clears = Four of a kind clears
    .brief =
        { $value ->
            [never] No
            [four-or-more] Four or more
           *[exactly-four] Exactly four
        }
    .says =
        { $value ->
            [never] Laying four of a kind is not, by itself, enough to end the trick.
            [four-or-more] Four or more of a rank in one play clear the table, and their player
                leads.
           *[exactly-four] Four of a rank in one play clear the table, and their player leads. This
                rule is for exactly four, never more.
        }
rule-revolution = Revolution
    .brief =
        { $value ->
            [no] No
           *[yes] Yes
        }
    .says =
        { $value ->
            [no] There are no revolutions.
           *[yes] Four or more of a rank in one play turn the rank order upside down, until the
                round ends or someone does it again.
        }
rule-skip-rank = Rank that skips
    .brief =
        { $value ->
            [none] None
           *[named] A lone { $rank }
        }
    .says =
        { $value ->
            [none] No rank makes the next player miss a turn.
           *[named] One { $rank } makes the next player miss a turn. This rule is for a lone card,
                never a set.
        }
skips-skip-rank = A lone { $rank } takes the next player's turn away.
rule-clear-rank = Rank that clears
    .brief =
        { $value ->
            [none] None
           *[named] Any { $rank }
        }
    .says =
        { $value ->
            [none] No rank clears the table by itself.
           *[named] Any { $rank }, alone or in a set, clears the table, and its player leads.
        }
rule-trump-rank = Rank that beats anything
    .brief =
        { $value ->
            [none] None
           *[named] A lone { $rank }
        }
    .says =
        { $value ->
            [none] No lone card goes on everything.
           *[named] One { $rank } laid alone is a trump: it goes on anything except a play of only
                jokers, and clears the table, even as a lead. A set of them is no trump.
        }
allowed-trump-rank = { CAPITAL($play) } laid alone is a trump here, so it goes on { $table }.
rule-reverse-rank = Rank that reverses a trick
    .brief =
        { $value ->
            [none] None
           *[named] Any { $rank }
        }
    .says =
        { $value ->
            [none] No rank turns the order upside down.
           *[named] Any { $rank }, alone or in a set, turns the rank order upside down until the
                trick ends.
        }
rule-four-beats-any = Four of a kind is a bomb
    .brief =
        { $value ->
            [no] No
           *[yes] Yes
        }
    .says =
        { $value ->
            [no] Four of a kind is no bomb: it must be a lead, or an answer to four.
           *[yes] Four or more of a rank go on any play of one to three cards, and set a new size
                for the trick.
        }
allowed-four-beats-any = { CAPITAL($play) } are a bomb here, so they go on { $table }.
rule-completing-four-clears = Completing four clears
    .brief =
        { $value ->
            [no] No
           *[yes] Yes
        }
    .says =
        { $value ->
            [no] Equal plays in a row do not add up to four of a kind.
           *[yes] An equal play that makes four or more of one rank in a row clears the table, and
                its player leads.
        }
rule-forbidden-finish = Ranks you can't finish on
    .brief =
        { $value ->
            [none] None
           *[named] { $ranks }
        }
    .says =
        { $value ->
            [none] You may go out on any card.
           *[named] Going out on a play that holds any { $names } puts you in the worst place still
                free.
        }
rule-president-falls = The President falls
    .brief =
        { $value ->
            [no] No
           *[yes] Yes
        }
    .says =
        { $value ->
            [no] A President who is not first out plays on like anyone else.
           *[yes] If somebody else takes first place, the reigning President drops out at once, into
                the worst place still free.
        }
rule-titles = Last place is called
    .title = Titles
    .brief =
        { $value ->
            [dishwasher] Dishwasher
           *[scum] Scum
        }
    .says =
        { $value ->
            [dishwasher] First out is President, second is Vice President, and last is the
                Dishwasher.
           *[scum] First out is President, second is Vice President, and last is the Scum.
        }
rule-first-lead = Who leads round one
    .brief =
        { $value ->
            [first-seat] Left of the dealer
            [lowest-club] Lowest club
           *[named] The { $card }
        }
    .says =
        { $value ->
            [first-seat] In round one, the player left of the dealer leads.
            [lowest-club] In round one, whoever holds the lowest club leads.
           *[named] In round one, whoever holds the { $card } leads.
        }
rule-must-open-with-card = That card must be played
    .title = The opening card
    .brief =
        { $value ->
            [no] No
           *[yes] Yes
        }
    .says =
        { $value ->
            [no] The first lead may be any card or set.
           *[yes] The very first play must include the starting card.
        }
rule-swap = Cards swapped
    .title = The swap
    .brief =
        { $value ->
            [sum-2-1] Two, and one for the vices
            [2] Two
            [1] One
           *[none] None
        }
    .says =
        { $value ->
            [sum-2-1] A new round opens with a trade. Last place must part with their best two
                cards, and the President, who gets them, picks two to send back. With
                { $vices_from } or more players, the vices make the same trade with a single card.
            [2] A new round opens with one trade. Last place must part with their best two cards,
                and the President, who gets them, picks two to send back.
            [1] A new round opens with one trade. Last place must part with their best card, and the
                President, who gets it, picks one to send back.
           *[none] No cards are swapped.
        }
rule-vices-from = Second-last is a vice
    .brief = From { $value } players
    .says = Second-last counts as a vice only with { $value } or more players.
rule-next-lead = Who leads later rounds
    .brief =
        { $value ->
            [last] Last place
           *[president] The President
        }
    .says =
        { $value ->
            [last] From round two, whoever came last leads.
           *[president] From round two, the President leads.
        }
rule-reseat = Change seats
    .brief =
        { $value ->
            [no] No
           *[yes] In finishing order
        }
    .says =
        { $value ->
            [no] Everyone keeps their seat.
           *[yes] After a round, sit clockwise in finishing order.
        }
rule-dealer = Who deals
    .brief =
        { $value ->
            [rotates] The deal moves left
           *[last] Last place
        }
    .says =
        { $value ->
            [rotates] The deal passes to the left of the last dealer.
           *[last] Whoever came last deals.
        }
rule-scoring = Scoring
    .brief =
        { $value ->
            [none] Places only
            [penalties] Penalties
            [points] Points
           *[presidencies] Presidencies
        }
    .says =
        { $value ->
            [none] Nobody keeps score: the titles are the prize.
            [penalties] The President gets no penalty, and each later place one more. The lowest
                total wins.
            [points] The President gets as many points as there are players, each later place one
                less, and last place none. The highest total wins.
           *[presidencies] Count how often each player is President. The most presidencies win.
        }

## The rest of a rulebook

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
       *[other] { $rank }s
    }
book-deck-size = That makes { $deck } cards.
book-suits = Suits don't matter.
book-deal = Deal them all, one at a time, starting left of the dealer. Keep your hand secret.
book-lots = If two players hold it, draw lots.
book-lead = The leader lays one card, or several of one rank. You may split a set.
book-answer =
    { $equal ->
        [yes] Going clockwise, each player lays the same number of cards of one equal or stronger
            rank, or passes. You may pass even when you could play.
       *[no] Going clockwise, each player lays the same number of cards of one stronger rank, or
            passes. You may pass even when you could play.
    }
book-exceptions = See “{ section-special }” for the exceptions.
book-skips =
    Being skipped is not a pass: you may play if the turn reaches you again. The player who is
    winning the trick is never skipped.
book-length = Agree on a number of rounds or a target. Ties share the win.
