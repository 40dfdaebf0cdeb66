### Find our rules. $first to $fourth are players, in the order that they sit.

find-title = Find our rules
find-number = Question { $count }
find-what-happens = At your table, what happens?
find-tick-all =
    { $form ->
        [cards] Tap every card that fits.
       *[other] Tick all that apply.
    }
# The main button, while nothing is ticked.
find-none =
    { $form ->
        [happens] Nothing special
        [plays] None is allowed
       *[other] None of these
    }
find-never = We never do that
find-other = Something else
find-unsure = Not sure
find-every = All four
find-next = Next
find-back = Back
find-finish = Finish now
find-restart = Start again
find-you-hold = You hold

## Questions with a position

find-ask-lead = { $first } leads { $play }. { find-what-happens }
find-ask-answer = { $second } lays { $play } on { $table }. { find-what-happens }
find-ask-leads = The table is empty, and it is your lead. Which of these are allowed?
find-pass-lead = Passing, so that the next player leads
find-ask-on = { $first } leads { $table }. Which of these may go on top?
find-jump = From { $third }, out of turn
find-ask-one-suit = Two hearts in a row, and it is your turn. Which of these are allowed?
find-pass-able = Passing, though you could play
find-ask-on-run = { $first } leads a run. Which of these may go on top?
find-ask-long-runs = Which of these runs would start a revolution, so that low cards beat high ones?
find-ask-another-turn =
    Nobody beats { $third }'s card. Before the table clears, who gets another turn?
find-fact-turn-0 = { $first }, who has played once already
find-fact-turn-1 = { $second }, who passed
find-fact-turn-2 = { $third }, who may play on her own card
find-ask-going-out = { $first } is first out, on a card that nobody beats. { $fourth } won the last round. { find-what-happens }
find-ask-finishes = Which cards must you not finish on, or you come last?
find-ask-reversed-finishes =
    The order is upside down, so { $best } are high. Which card must you not finish on now?
find-ask-in-run = { $first } leads a run with the { $special } in it. { find-what-happens }
find-ask-goes-on = Which of these could you lay { $play } on?
find-fact-cleared = The table clears at once
find-fact-skipped = The next player misses a turn
find-fact-bound = The next player must lay the same rank, or miss a turn
find-fact-kept = If nobody beats it, { $first } still wins the trick
find-fact-flipped = Low beats high until the table clears
find-fact-revolution = Revolution: low beats high for the rest of the round
find-fact-turned = Play goes the other way round
find-fact-covered = It is see-through: the next player answers what is under it
find-fact-fell = { $fourth } drops straight to last place
find-fact-leads-2 = Instead of the next player, whoever did worst last round leads
find-fact-leads-3 = Instead of the next player, whoever did best last round leads

## Plain questions

find-ask-ranks = Which cards do you play with, from weakest to strongest?
find-ask-extras = Besides one deck of those, what do you shuffle in?
find-tick-second-deck = A second deck
find-tick-jokers = One joker or more
find-ask-jokers = How many jokers do you play with?
find-ask-special = Which cards have a special power?
    .note =
        Tap any rank that clears the table, skips a player, beats a joker or the like, even if only
        in one suit. Just being high or wild doesn't count.
find-ask-suits = Which of the { $ranks } are special?
find-ask-first-lead = Who starts the very first round?
find-value-first-lead =
    { $value ->
        [first-seat] The player left of the dealer
        [lowest-club] Whoever has the lowest club
       *[named] Whoever has the { $card }
    }
find-ask-opening = One card decides who starts. Is this true at your table?
find-tick-must-open = The first play must include that card
find-ask-swap = Before a new round, how many cards does last place hand to the winner?
find-value-swap =
    { $value ->
        [sum-2-1] Two, and second-last hands one to second
        [sum-3-2-1] Three at a big table, then two and one for the next places
        [2] Two, and nobody else swaps
        [1] One
       *[none] None: we don't swap
    }
find-ask-trade = If you swap cards before a new round, which of these are true?
find-tick-asks = The winner asks for the ranks that they want
find-tick-returns-weakest = The winner has to give back their worst cards
find-tick-four-have-vices = Even with only four players, second-last has a title of its own
find-ask-between = A round has ended. What happens for the next one?
find-tick-reseat = We change seats, in the order that we finished
find-tick-last-deals = Last place deals
find-tick-last-leads = Last place starts
find-tick-president-leads = The winner starts
find-ask-spare-cards = The cards don't divide evenly. What happens to those left over?
find-ask-scoring = How do you keep score?
find-value-scoring =
    { $value ->
        [none] We don't
        [penalties] Penalty points, and the lowest total wins
        [points] Points, and the highest total wins
       *[presidencies] We count who wins most rounds
    }
find-ask-points = How many points does each place get?
find-value-points =
    { $value ->
        [none] One less for each place, as in 4, 3, 2, and none for last
       *[named] { $numbers }, from first place down
    }
find-ask-titles = What do you call the winner and the loser?
find-value-titles =
    { $value ->
        [own] { $first } and { $last }
        [dishwasher] President and Dishwasher
       *[scum] President and Scum
    }

## The summary

find-again = Let's check this one again, just to be sure.
find-ask-confirm = Just to be sure: which of these are true at your table?
find-not-special = { CAPITAL($ranks) } have no special power.
find-summary = Is this how you play?
find-exactly = Your answers fit the rules that we call { $preset }.
find-nearest = The nearest rules that we have are called { $preset }.
find-some-assumed = A line marked “{ find-assumed }” is our best guess.
find-special =
    { $count ->
        [0] No card has a special power.
       *[other] The only special cards are { $ranks }.
    }
find-assumed = Assumed
find-change = Change
find-change-line = Change: { $line }
find-without = Rules that you play without
    .assumed = { find-without } ({ $count } assumed)
find-more = Ask me more
find-name = A name for your rules
    .example = Friday night
find-save = Save these rules
find-share = Copy a link
find-edit = Open in the editor
script-find-confirm-restart = Forget these answers, and start again?
script-find-lost = Your earlier answers could not be read, so this is a fresh start.
