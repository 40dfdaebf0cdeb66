### The score pad, for a table with real cards. Players are names that somebody typed.

pad-title = Score pad
pad-works-offline = ✓ Saved on this device, so it works offline.

## Names and rules

pad-who = Who's playing?
pad-who-note = Enter the names as you sit, going clockwise.
pad-player = Player { $number }
pad-add = Add a player
pad-first-dealer = Who deals round one?
pad-no-score = These rules keep no score, so the pad notes places and titles only.
script-pad-start = Start
script-pad-save = Save
script-pad-same-name = Two players are called { $name }. Add an initial to tell them apart.
script-pad-same-players = Every player needs a name. If somebody has gone, cancel and tap “{ pad-come-or-go }”.
script-pad-confirm-rules =
    Switch to “{ $rules }”? The places so far stay, but titles and totals are worked out again.
script-pad-other-rules = The site now follows “{ $rules }”. This pad keeps its own rules.

## A round

script-pad-prompt =
    { $count ->
        [0] Who went out first?
       *[other] Who went out next?
    }
# Under a name, until the engine has given the title. $place is their turn in going out.
script-pad-out = Out { scores-place }
pad-mark = { scores-place } · { $title }
# Beside a box that is ticked before the name is tapped.
pad-fouled = The next one I tap went out on a forbidden card
pad-demoted =
    { $how ->
        [fell] { $player } did not keep first place, and so drops to { ordinal }.
       *[fouled] { $player } went out on a forbidden card, and so comes { ordinal }.
    }
script-pad-next = Next round
# In its place, once the match is over.
script-pad-play-on = Keep playing
pad-undo = Undo
# In small under pad-undo: what it would take back.
script-pad-undoes =
    { $step ->
        [correction] correction of round { $round }
        [deletion] deletion of round { $round }
        [start] start of round { $round }
        [round] all of round { $round }
       *[tap] tap on { $name }
    }
pad-change = Change names or rules
pad-new = New pad

## Before a round

pad-before = To start round { $round }
pad-same-seats = Everyone keeps their seat.
# $players is a list of everybody.
pad-seats = Sit clockwise in this order: { $players }.
pad-deals = { $player } deals.
# $low finished below $high, and they swap $count cards.
pad-gives =
    { $how ->
        [asked] { $high } names ranks until { $low } has handed over { card-count }.
       *[strongest]
            { $count ->
                [one] { $low } gives their best card to { $high }.
               *[other] { $low } gives their { number } best cards to { $high }.
            }
    }
pad-gives-back =
    { $how ->
        [weakest]
            { $count ->
                [one] { $high } gives back the weakest card they were dealt.
               *[other] { $high } gives back the { number } weakest cards they were dealt.
            }
       *[any] { $high } gives back any { card-count }.
    }
pad-holder-leads = Whoever holds the { $card } leads.
# These three follow a sentence about the card whose holder leads.
pad-must-open = The first play must include that card.
pad-two-holders = If two players hold one, draw lots.
pad-no-holder = If nobody holds it, { $player } leads.
pad-plan = The seats, clockwise
# Under a name on the seating plan.
pad-dealer-tag = Deals
pad-leader-tag = Leads

## Totals and sharing

pad-after =
    { $count ->
        [one] After one round
       *[other] After { number } rounds
    }
# $players is a list of the $count who have the best total.
pad-ahead =
    { $count ->
        [one] { $players } is ahead
       *[other] { $players } are tied at the top
    }
# $places lists a scores-place for each of the last rounds only.
pad-latest-places = … { $places }
pad-share = Share the result
pad-copy-link = Copy a link
# The first line of a message to the table.
pad-summary =
    { $count ->
        [one] President ({ $rules }), after one round
       *[other] President ({ $rules }), after { number } rounds
    }
# $places lists a scores-place for each round, and $title is from the last.
pad-summary-line =
    { $scoring ->
        [none] { $player }: { $title } ({ $places })
        [penalties]
            { $total ->
                [one] { $player }: { $total } penalty ({ $places })
               *[other] { $player }: { $total } penalties ({ $places })
            }
        [presidencies]
            { $total ->
                [one] { $player }: { $total } presidency ({ $places })
               *[other] { $player }: { $total } presidencies ({ $places })
            }
       *[points]
            { $total ->
                [one] { $player }: { $total } point ({ $places })
               *[other] { $player }: { $total } points ({ $places })
            }
    }
script-pad-linked = This evening came from a link. Looking at it leaves your own pad as it is.
pad-leave-link = Go to my pad
pad-adopt = Carry it on here
script-pad-already-kept = You already have this evening, so here is your own copy.

## Coming and going

pad-come-or-go = Join, leave or sit out
pad-players = Who's at the table?
script-pad-from-round = This holds from round { $round } until you change it. Everyone keeps their total.
# Three buttons beside a name.
script-pad-presence =
    { $presence ->
        [resting] Sits out
        [left] Has left
       *[playing] Plays
    }
script-pad-deal-in = Deal { $name } in
pad-newcomer = New player
# Above a menu of names.
pad-sits-left-of = Sits to the left of
pad-join = Add to the table
pad-done = Done
script-pad-table-full = { $name } sits out for now, as a round takes { $most } players at most.
script-pad-too-many-names = One pad has room for { $most } names. Start a new pad for more.
# $players is a list of $count names.
pad-gone =
    { $count ->
        [one] { $players } is not in this round.
       *[other] { $players } are not in this round.
    }
pad-come =
    { $count ->
        [one] { $players } joins in the middle of the order.
       *[other] { $players } join in the middle of the order.
    }
# $holders is a list of pad-holder.
pad-titles-now = The titles are now: { $holders }.
pad-holder = { $player } ({ $title })
pad-cannot-fall = { $player } did not win first place, and so cannot fall for losing it.
pad-afresh = Too few players stay on to hand out titles, so this round starts like the first.
# In place of a title, for somebody who has gone or who missed the last round.
pad-has-left = Has left
pad-sat-out = Sat out
# After a total of penalties, of which $extra are for missed rounds.
pad-handicap = including { $extra } for absence
pad-missed-rounds =
    So that nobody wins by staying away, a missed round counts as a middle place.

## Corrections

pad-correct = Correct a round
# $places lists the names, best first.
script-pad-correcting = You are correcting round { $round }. The pad has it as: { $places }.
pad-who-played = Who played this round?
pad-save-round = Save round
pad-delete-round = Delete round
script-pad-confirm-delete-round = Delete round { $round }? The totals are worked out again.
script-pad-check-later = Check round { $round } too: it keeps its places, but its taps would now give others.
script-pad-round-changed = The pad was changed in another tab, so your correction was not saved.
# A name in a list of places.
script-pad-fouled-name = { $name } (forbidden card)
script-pad-stale = These places are kept, but the order of going out does not explain them.

## Earlier evenings

pad-evenings = All evenings
script-pad-rounds-played =
    { $count ->
        [0] No round finished
        [one] One round
       *[other] { $count } rounds
    }
script-pad-is-open = Open now
script-pad-reopen = Open
script-pad-looked-up = You are only looking at this evening. Your pad stays as it is.
script-pad-delete = Delete
script-pad-confirm-delete = Delete the evening with { $names } for good?

## Copies of one evening, which come from links and backups. $rounds lists $count round numbers.

script-pad-copy = Copy { $copy }
script-pad-copy-differs =
    { $count ->
        [one] Differs from copy { $copy } in round { $rounds }.
       *[other] Differs from copy { $copy } in rounds { $rounds }.
    }
script-pad-own-differs =
    { $count ->
        [one] Your own copy of this evening differs in round { $rounds }.
       *[other] Your own copy of this evening differs in rounds { $rounds }.
    }
script-pad-own-settings-differ = Your own copy has other names, other rules or another length.
script-pad-own-stays = If you carry this one on, yours is kept under “{ pad-evenings }” as copy { $copy }.
