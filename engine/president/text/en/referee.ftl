### The referee.

## What the referee is asked

ask-quick = Does this beat that?
ask-moves = Follow some moves
ask-table = On the table
ask-play = The play
ask-move = Next move
ask-reversed = The order is reversed
ask-last-cards = Their last cards
ask-joker = One is a joker
ask-undo = Undo
ask-pass = Pass
ask-add = Add play
ask-share = Send this ruling
ask-clear = Start again
# The two rows of keys that pick a play. $picker is ask-table, ask-play or ask-move.
ask-keys =
    { $keys ->
        [rank] { $picker }: rank
       *[size] { $picker }: size
    }

## What the referee answers

answer-presets-agree = Every preset with these cards agrees.
answer-under = Under { $rules }:
answer-undo = Undo it to go on.
# $presets is their names, joined by answer-presets. A name may have a comma in it.
answer-elsewhere = It goes differently under { $presets }
answer-presets = { $first }; { $second }
# Comes before the ruling under that preset.
answer-preset = { $preset }:

## Where other presets rule otherwise

# In the referee: the first move that another preset treats differently.
referee-parting = Move { $number }: { $consequence }

## What its script says

script-referee-begin =
    { stand-in-1 } leads, and the others follow in alphabetical order. Add her play.
script-referee-allowed = ✓ Allowed.
script-referee-refused = ✗ Not allowed.
script-referee-impossible = That cannot happen.
script-referee-allowed-elsewhere = It would be allowed under: { $presets }.
script-referee-refused-elsewhere = It would be refused under: { $presets }.
script-referee-effect-elsewhere = It has another effect under: { $presets }.
script-referee-all-agree = Every preset in which this can come up agrees.

## Rulings, and moves by stand-in players

ruled-allowed = Allowed.
ruled-costly = Allowed, at a price.
ruled-refused = Not allowed.
ruled-impossible = That cannot happen.
tick-reversed = Tick “{ ask-reversed }”.
lays-last-cards =
    { $leading ->
        [yes] { $player } leads { $play }, the last in hand.
       *[no] { $player } plays { $play }, the last in hand.
    }
passes-with-answer = { $player } could play, but passes.
cuts-in =
    { $last ->
        [yes] Out of turn, { $player } plays { $play }, the last in hand.
       *[no] Out of turn, { $player } plays { $play }.
    }
is-next = { $player } is next, facing { $table }.
effect-revolution = It reverses the rank order.
effect-flipped = It reverses the rank order for this trick.
effect-cleared = It clears the table.
effect-skipped = The next player is skipped.
doubt-cleared = But under these rules, the first play would already have cleared the table.
doubt-reversed = But the first play turns the order over: if it is now reversed, tick the box.
deck-lacks = There are no { $ranks } here.
deck-is-short =
    { $count ->
        [1] The { $card } is in this deck only once.
       *[other] The { $card } is in this deck only { $count } times.
    }

## What a play does, after “Allowed.”

effect-covered = It counts as the rank that it covers.
effect-locked = It locks the trick to its suits.
effect-unlocked = It lifts the suit lock.
effect-turned = Play goes the other way round.
effect-bound = The next player must match it, or miss a turn.
flaw-no-play = The cards on the table do not make a play under these rules.
flaw-card-twice = The { $card } is laid more often than this deck holds it.
# Stand for $play and $suits in a verdict, where nobody has named the very cards.
these-cards = these cards
other-suits = other suits

## What a ruling turns on. Each has a question, an .answer to tap, and a .clause that completes
## “Allowed if …” or “Here …”. The $value “no” is the ordinary case.

fact-mover = Who lays it?
    .answer =
        { $value ->
            [other] Someone out of turn
            [layer] The same player, out of turn
            [owner] The same player, in turn
           *[no] The next player
        }
    .clause =
        { $value ->
            [other] it is laid out of turn
            [layer] the same player lays both, and out of turn
            [owner] the same player lays both, and in turn
           *[no] it is laid in turn
        }
# $cards have a power. For “no” they are all the choices, joined by list-or.
fact-cards = Which cards are in the play?
    .answer =
        { $value ->
            [no] Any other cards
           *[other] Just { $cards }
        }
    .clause =
        { $value ->
            [no] the play is anything but { $cards }
           *[other] the play is just { $cards }
        }
fact-mixed = Is the play all of one suit?
    .answer =
        { $value ->
            [yes] No, it mixes suits
           *[no] Yes
        }
    .clause =
        { $value ->
            [yes] the play mixes suits
           *[no] the play is all of one suit
        }
fact-beneath = Do the cards on the table cover another rank?
    .answer =
        { $value ->
            [no] No
           *[other] { $value }
        }
    .clause =
        { $value ->
            [no] the cards on the table cover nothing
           *[other] the cards on the table cover { rank.plural }
        }
fact-bound = Was the move just before this one an equal play?
    .answer =
        { $value ->
            [yes] Yes
           *[no] No
        }
    .clause =
        { $value ->
            [yes] the move just before was an equal play
           *[no] the move just before was not an equal play
        }
fact-series = How many cards of the table's rank have been laid in a row?
    .answer =
        { $value ->
            [no] Only those on top
            [4] 4 or more
           *[other] { $value }
        }
    .clause =
        { $value ->
            [no] no equal play lies under the top one
            [4] four or more of that rank already lie in a row
           *[other] { $value } of that rank already lie in a row
        }
fact-lock = Is the trick locked to its suits?
    .answer =
        { $value ->
            [yes] Yes
            [fits] Yes, and the play has them
            [other] Yes, and the play has others
           *[no] No
        }
    .clause =
        { $value ->
            [yes] the trick is locked
            [fits] the play has the locked suits
            [other] the play lacks the locked suits
           *[no] the trick is not locked
        }
fact-edge = Which has the best suit?
    .answer =
        { $value ->
            [worse] The table
            [level] Both have it
           *[no] The play
        }
    .clause =
        { $value ->
            [worse] the table has the better suit
            [level] both have the same best suit
           *[no] the play has the better suit
        }
fact-joker = Is a joker part of the play?
    .answer = { fact-bound.answer }
    .clause =
        { $value ->
            [yes] a joker is part of the play
           *[no] no joker is part of the play
        }
fact-same = Does the play have the same suits as the table?
    .answer =
        { $value ->
            [yes] Yes, and no joker
           *[no] No, or there is a joker
        }
    .clause =
        { $value ->
            [yes] both have the same suits and no joker
           *[no] the suits are not the same
        }

## $facts are clauses, joined by list-and.

script-referee-allowed-if = ✓ Allowed if { $facts }.
script-referee-refused-if = ✗ Not allowed if { $facts }.
script-referee-given = Here { $facts }.
script-referee-may-do-more = What it then does depends on the answers below.
script-referee-open-elsewhere = Suits or earlier plays decide it under: { $presets }.
script-referee-pick-run = Tap each rank in the run.

## The keys

ask-run = It is a run
ask-wild = Jokers stand for
ask-suits = Suits
# $picker is ask-table, ask-play or ask-move.
ask-run-ranks = { $picker }: the ranks of the run
ask-who = Who makes it
ask-whoever = Whoever is next

## What a ruling on some moves rests on

rests-on-suits = Suits count here, and not all were given, so this is the ruling for the suits shown.
rests-on-no-answer = That holds only if { $player } has nothing that could be laid.
rests-on-round-one = That is so in round one. In later rounds, titles decide who leads.
