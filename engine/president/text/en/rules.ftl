### The rules themselves.

## Sections of a rulebook

section-cards = The cards
section-trick = Playing a trick
section-special = Special plays
section-runs = Runs and suits
section-finish = Going out
section-start = The first lead
section-next = The next round
section-score = Keeping score
section-notes = Our own customs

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
preset-daifugo = Daifugō
preset-tycoon-full = Full Tycoon
preset-french = French
preset-german = German
preset-dutch = Dutch
preset-college = College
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
        { $spare_cards ->
           *[dealt] Every card is dealt, one at a time, starting left of the dealer. So the first
                players may get one card more.
            [set-aside] Cards are dealt one at a time, starting left of the dealer.
            [to-lowest] Every card is dealt, one at a time, starting left of the dealer.
        }

## Options: a label, a few words for each value, and the rule in full
##
## $value is the option's value. Where it is [named], $rank is a `rank` and $card a `card`. $ranks is
## symbols, as in "7 8 9", and $names is the same ranks in words, joined by list-or.
## allowed-… is the verdict on a $play that the rule lets go on $table, and skips-… says why it
## took a turn away. $president is the title of first place, and $vice that of second-last, for
## use under $own_titles. $any_jokers is whether the deck has one.

house-rule = House rule: { $title }
yes-or-no =
    { $value ->
        [no] No
       *[yes] Yes
    }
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
    { $jokers_wild ->
       *[yes] A joker joins any set as one more card of its rank. Jokers with no other card are the
            strongest play of their size, and nothing equals them.
        [no] Jokers are the strongest play of their size, and nothing equals them.
    }
rule-jokers-wild = Jokers are wild
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] A joker is not wild: it never joins other cards.
           *[yes] A joker may stand in for another card.
        }
rule-spare-cards = Cards left over
    .brief =
        { $value ->
            [dealt] Dealt out
            [set-aside] Set aside
           *[to-lowest] To the lowest places
        }
    .says =
        { $value ->
            [dealt] Cards left over from an even deal are dealt out too.
            [set-aside] Cards left over from an even deal stay face down, out of play. If the card
                that decides who leads is among them, the player left of the dealer leads.
           *[to-lowest] From round two, cards left over from an even deal go one each to last place,
                second-last and so on.
        }
rule-equal-rank = Playing an equal rank
    .title = Equal cards
    .brief =
        { $value ->
            [forbidden] Not allowed
            [beats] Allowed
            [beats-and-skips] Allowed, and skips
            [clears] Allowed, and clears
            [match-or-skip] Allowed, and the next must match
           *[skips] Skips, but can't win the trick
        }
    .says =
        { $value ->
            [forbidden]
                { $suit_order ->
                    [named] An equal rank is enough only with a better suit.
                   *[none] An equal rank is not enough: you must go higher.
                }
            [beats] You may answer with an equal rank. It counts like any other play.
            [beats-and-skips] You may answer with an equal rank. It counts like any other play, and
                the next player misses a turn.
            [clears] You may answer with an equal rank. That clears the table, and you lead.
            [match-or-skip]
                { $one_turn_each ->
                    [yes] You may answer with an equal rank. The next player must then lay that rank
                        too, or pass. After a pass, the next player is free.
                   *[no] You may answer with an equal rank. The next player must then lay that rank
                        too, or miss a turn. They stay in the trick, and the player after them is free.
                }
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
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] The leader must lay cards and may not pass.
           *[yes] The leader may pass, and the lead moves on. The last player who could lead must.
        }
rule-answer-size = Answering with more cards
    .brief =
        { $value ->
            [same] Not allowed
            [same-or-more] If the rank will do
           *[more-beats] More cards always win
        }
    .says =
        { $value ->
            [same] An answer may not have more cards than the table.
            [same-or-more] You may answer a set with a larger set, if its rank is good enough. That
                sets a new size for the trick.
           *[more-beats] Any larger set beats a smaller one, whatever its rank. That sets a new size
                for the trick.
        }
rule-must-play = You must play if you can
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] You may pass even when you could play.
           *[yes] You may pass only if you have no answer, or if the trick is yours.
        }
rule-owner-may-answer = You may answer your own cards
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Nobody answers their own cards.
           *[yes] When the turn comes back to the player who is winning the trick, and they
                still hold cards, they may play on. The trick ends only when they pass.
        }
rule-one-turn-each = One turn each
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] A trick may go round the table more than once.
           *[yes] Everyone gets one turn in a trick, whether they play, pass or are skipped.
        }
rule-jump-in = Jumping in
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Nobody plays out of turn.
           *[yes]
                { $any_jokers ->
                    [yes] { jumping-in } Nor can you with a joker.
                   *[no] { jumping-in }
                }
        }
jumping-in =
    If your cards bring the rank on top to exactly four in a row, you may lay them at any moment, even
    after passing. That clears the table, and you lead. You can't jump in on your own play.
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
    .brief = { yes-or-no }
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
           *[named]
                { $any_jokers ->
                    [no] One { $rank } laid alone is a trump: it goes on anything, and clears the
                        table, even as a lead. A set of them is no trump.
                   *[yes] One { $rank } laid alone is a trump: it goes on anything except a play of
                        only jokers, and clears the table, even as a lead. A set of them is no trump.
                }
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
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Four of a kind is no bomb: it must be a lead, or an answer to four.
           *[yes] Four or more of a rank go on any play of one to three cards, and set a new size
                for the trick.
        }
allowed-four-beats-any = { CAPITAL($play) } are a bomb here, so they go on { $table }.
rule-completing-four-clears = Completing four clears
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Equal plays in a row do not add up to four of a kind.
           *[yes] An equal play that makes four or more of one rank in a row clears the table, and
                its player leads.
        }
rule-powers = Special cards
    .brief =
        { $value ->
            [none] None
           *[named] { CAPITAL($cards) }
        }
    .says =
        { $value ->
            [none] No other card has a special power.
           *[named] { $powers }
        }
# One power is told in these sentences. $cards is ranks and cards, joined by list-or.
power-laid =
    { $laid ->
        [alone] A lone { $cards } is special.
        [on-joker] A lone { $cards } goes on a lone joker.
       *[any]
            { $whole_ranks ->
                [yes] Any { $cards }, alone or in a set, is special.
               *[no] Any { $cards }, alone or in a set of such cards, is special.
            }
    }
power-goes-on =
    { $on ->
        [same-size] It goes on any set of its own size{ but-not-jokers }.
        [one-more] It also goes on any set of one card more{ but-not-jokers }.
       *[anything] It goes on anything{ but-not-jokers }.
    }
but-not-jokers =
    { $any_jokers ->
        [yes] , except a play of only jokers
       *[no] { "" }
    }
power-does =
    { $deed ->
        [skips] It makes the next player miss a turn.
        [flips] It turns the rank order upside down until the trick ends.
        [revolts] It starts a revolution, which turns the rank order upside down until the round ends
            or the next revolution.
        [turns] It sends play the other way round the table.
        [covers] It is see-through on a set of its own size{ but-not-jokers }: the next player
            answers the rank that it covers.
       *[clears] It clears the table, and its player leads.
    }
power-covers-weaker =
    It is see-through, but only on a set of its own size that it could go on anyway: the next player
    answers the rank that it covers.
# A part of a special card that can hardly ever act. $cards are ranks and cards, joined by list-or.
power-idle =
    { $why ->
        [too-weak] The { $cards } will hardly ever be see-through, as there is so little that it can go on.
        [needless] The { $cards } gains next to nothing from what it may go on, as it beats that anyway.
        [no-joker] The { $cards } never meets a lone joker to go on.
       *[cleared]
            { $part ->
                [skips] The { $cards } never makes anyone miss a turn, as it clears the table.
                [flips] The { $cards } never turns the order upside down for the trick, as it clears the table.
               *[covers] The { $cards } is never see-through, as it clears the table.
            }
    }
skips-powers = A special card takes the next player's turn away.
rule-runs = Runs
    .brief =
        { $value ->
            [none] None
            [one-suit] In one suit
           *[any-suits] In any suits
        }
    .says =
        { $value ->
            [none] There are no runs.
            [one-suit] You may also lay a run: three or more ranks in a row, in one suit. Only a
                stronger run of the same length answers it.
           *[any-suits] You may also lay a run: three or more ranks in a row, in any suits. Only a
                stronger run of the same length answers it.
        }
rule-run-overlap = Runs may overlap
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] A run must start beyond the end of the run that it answers.
           *[yes] A run only has to start at a stronger rank than the run that it answers.
        }
rule-run-revolution = A long run is a revolution
    .brief =
        { $value ->
            [none] No
           *[other] { $value } cards or more
        }
    .says =
        { $value ->
            [none] No run is a revolution.
           *[other] A run of { $value } cards or more turns the rank order upside down, until the
                round ends or the next revolution.
        }
rule-run-powers = Special ranks work in a run
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] A special rank does nothing in a run.
           *[yes]
                { $any_jokers ->
                    [no] A rank that has its effect in a set has it in a run too.
                   *[yes] A rank that has its effect in a set has it in a run too, even if a joker
                        stands for it.
                }
        }
skips-run-powers = A special rank in the run takes the next player's turn away.
rule-suit-lock = Suits lock
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] An answer may be of any suits.
           *[yes]
                { $any_jokers ->
                    [no] An answer in the very same suits locks the trick. Every later answer must
                        have those suits.
                   *[yes] An answer in the very same suits, with no joker in either play, locks the
                        trick. Every later answer must have those suits, and a joker fills in for any.
                }
        }
rule-suit-order = Suits, weakest first
    .brief =
        { $value ->
            [none] All equal
           *[named] { CAPITAL($suits) }
        }
    .says =
        { $value ->
            [none] No suit is stronger than another.
           *[named] Between sets of one rank and size, the one with the best suit is stronger, and
                they are not equal. From weakest to strongest, the suits are always { $suits }.
        }
rule-forbidden-finish = Ranks you can't finish on
    .brief =
        { $value ->
            [none] None
            [strongest] The strongest
           *[named]
                { $strongest ->
                    [yes] { $ranks } and the strongest
                   *[no] { $ranks }
                }
        }
    .says =
        { $value ->
            [none] You may go out on any card.
            [strongest] Going out on a play that holds the strongest rank of the moment, jokers
                aside, puts you in the worst place still free.
           *[named]
                { $strongest ->
                    [yes] Going out on a play that holds any { $names }, or the strongest rank of the
                        moment, puts you in the worst place still free.
                   *[no] Going out on a play that holds any { $names } puts you in the worst place
                        still free.
                }
        }
rule-president-falls = The President falls
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] A { $president } who is not first out plays on like anyone else.
           *[yes] If somebody else takes first place, the reigning { $president } drops out at once,
                into the worst place still free.
        }
rule-going-out-clears = Going out clears
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] When a player goes out, the trick carries on.
           *[yes] A player's last cards clear the table.
        }
rule-lead-after-out = Who leads after a player goes out
    .brief =
        { $value ->
            [next] The next player
            [lowest-title] The lowest title
           *[highest-title] The highest title
        }
    .says =
        { $value ->
            [next] If the winner of a trick has gone out, the next player with cards leads.
            [lowest-title] From round two, if the winner of a trick has gone out, the lead goes
                instead to whoever did worst last round and still holds cards.
           *[highest-title] From round two, if the winner of a trick has gone out, the lead goes
                instead to whoever did best last round and still holds cards.
        }
rule-titles = Titles
    .title = Titles
    .brief =
        { $value ->
            [dishwasher] Dishwasher
            [own] { $names }
           *[scum] Scum
        }
    .says =
        { $value ->
            [dishwasher] First out is President, second is Vice President, and last is the
                Dishwasher.
            [own] First out is { $first }, second is { $second }, and last is { $last }. Second-last
                is { $penultimate }, and anyone else is { $middle }.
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
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] The first lead may be any card or set.
           *[yes]
                { $next_lead ->
                    [first-lead] The first play of every round must include the starting card.
                   *[other] The very first play must include the starting card.
                }
        }
rule-swap = Cards swapped
    .title = The swap
    .brief =
        { $value ->
            [sum-2-1] Two, and one for the vices
            [sum-3-2-1] Three, two and one
            [2] Two
            [1] One
           *[none] None
        }
    .says =
        { $value ->
            [sum-2-1] A new round opens with a trade. { swap-of-two } With { $vices_from } or more
                players, { the-vices } make the same trade with a single card.
            [sum-3-2-1] A new round opens with a trade. { swap-of-two } With { $vices_from } or more
                players, { the-vices } make the same trade with a single card. With 6 or more, first and
                last trade three cards, { the-vices } two, and third and third-last one.
            [2] A new round opens with one trade. { swap-of-two }
            [1] A new round opens with one trade. { swap-of-one }
           *[none] No cards are swapped.
        }
the-vices =
    { $own_titles ->
        [yes] second and second-last
       *[no] the vices
    }
swap-of-two =
    { $takes ->
        [asked] The { $president } gets two cards from last place, and { sends-two }.
       *[strongest] Last place must part with their best two cards, and the { $president }, who gets
            them, { sends-two }.
    }
sends-two =
    { $give_back ->
        [weakest] sends two back
       *[any] picks two to send back
    }
swap-of-one =
    { $takes ->
        [asked] The { $president } gets a card from last place, and { sends-one }.
       *[strongest] Last place must part with their best card, and the { $president }, who gets it,
            { sends-one }.
    }
sends-one =
    { $give_back ->
        [weakest] sends one back
       *[any] picks one to send back
    }
rule-takes = What the higher player gets
    .brief =
        { $value ->
            [strongest] The strongest cards
           *[asked] The ranks they ask for
        }
    .says =
        { $value ->
            [strongest] In the swap, the lower player hands over their strongest cards.
           *[asked] For each card due in the swap, the higher player names ranks until the lower
                player has one, and gets it.
        }
rule-give-back = What the higher player returns
    .brief =
        { $value ->
            [any] Any cards
           *[weakest] Their weakest cards
        }
    .says =
        { $value ->
            [any] In the swap, the higher player returns any cards that they like.
           *[weakest] In the swap, the higher player has no choice of what to return: it is the
                weakest cards that they were dealt.
        }
rule-vices-from = Second-last is a vice
    .brief = From { $value } players
    .says =
        { $own_titles ->
            [yes] With fewer than { $value } players, nobody is { $vice }.
           *[no] Second-last counts as a vice only with { $value } or more players.
        }
rule-next-lead = Who leads later rounds
    .brief =
        { $value ->
            [last] Last place
            [first-lead] As in round one
           *[president] First place
        }
    .says =
        { $value ->
            [last] From round two, whoever came last leads.
            [first-lead] Every round starts as round one does, once the swap is done.
           *[president] From round two, the { $president } leads.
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
            [penalties] The { $president } gets no penalty, and each later place one more. The lowest
                total wins.
            [points]
                { $points ->
                    [named] Each round scores points, and the highest total wins.
                   *[none] The { $president } gets as many points as there are players, each later
                        place one less, and last place none. The highest total wins.
                }
           *[presidencies] Count how often each player is { $president }. The most presidencies win.
        }
rule-points = Points for each place
    .brief =
        { $value ->
            [none] The usual
           *[named] { $numbers }
        }
    .says =
        { $value ->
            [none] The points for a place follow from the number of players.
           *[named] From first place down, the points are { $numbers }. Any later place gets none,
                and nor does last place.
        }
rule-notes = Notes
    .title = Our own customs
    .brief =
        { $value ->
            [none] None
           *[named] { $notes }
        }
    .says =
        { $value ->
            [none] This table has no customs of its own.
           *[named] { $notes }
        }
