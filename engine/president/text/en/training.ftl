### The review of a round, training, and a player's record.

decimal = { $whole }.{ $fraction }
# A change in the place to expect. $number is a decimal.
signed =
    { $sign ->
        [up] +{ $number }
        [down] −{ $number }
       *[none] { $number }
    }
cards-unseen = Cards you haven't seen
cards-unseen-aloud = Cards you haven't seen: { $cards }

## The review. $made and $best are a `doing`, and $move is a number in the list of moves.

practice-review-rounds = Review a finished round
look-back-round = Round
look-back-nothing = You made no move in this round, so there is nothing to judge.
# These four stand under figures that add up to the last.
look-back-dealt = From the deal
look-back-choices = Lost by choices
look-back-luck = Luck in the play
look-back-finish = Your place
look-back-title = Your expected place. A plus means worse.
# The chart, read aloud. $places is a list of decimals.
look-back-chart = Expected place after each of your moves: { $places }
look-back-own-back = Your previous choice
look-back-back = Previous move
look-back-on = Next move
look-back-own-on = Your next choice
look-back-hands = All hands
look-back-moments = Key moments
look-back-no-mistake = No move of yours was clearly worse than the best one.
look-back-basis =
    The coach judges by what you could see, against a mix of rivals.
look-back-mistake =
    { $move ->
        [0] The swap: { $made } was a mistake.
       *[other] Move { $move }: { $made } was a mistake.
    }
look-back-repeated = You missed the same thing { number } times. It counts once, with the costs added up.
look-back-counted-with = It is the same mistake as move { $move }, and counts once.
look-back-swing =
    { $good ->
        [yes] Lucky.
       *[no] Unlucky.
    }
look-back-swing-at =
    { $good ->
        [yes] Before move { $move }: lucky.
       *[no] Before move { $move }: unlucky.
    }
# $story is whole sentences.
look-back-before = Just before: { $story }
look-back-chose =
    { $player ->
        [you] Your choice: { $made }.
       *[other] { $player }'s choice: { $made }.
    }
# $cost is a decimal.
look-back-grade =
    { $grade ->
        [forced] There was no other move.
        [best] The coach finds nothing better.
        [close] It's close: { $best } is about as good.
        [loose] { CAPITAL($best) } is a little better.
       *[mistake] A mistake: on average it costs { $cost } places, against { $best }.
    }
look-back-lesson = Read the lesson
look-back-choice = Choice
look-back-expected = Expected place
look-back-played = chosen
look-back-sure = certain
look-back-try = Try
# $choice is a choice-label.
look-back-try-this = Try: { $choice }
look-back-retry = Try it again

## What would you play?

training-title = What would you play?
best-prompt =
    { $own ->
        [yes]
            { $swap ->
                [yes] From one of your games: which is the best gift?
               *[no] From one of your games: which is the best move?
            }
       *[no]
            { $swap ->
                [yes] You are President. Which is the best gift?
               *[no] Which is the best move?
            }
    }
question-best-verdict =
    { $right ->
        [yes] ✓ Best
       *[no] ✗ Worse
    }
# $place is a decimal.
best-average = Average place: { $place }.
best-measured =
    Measured, not proved: bots played each answer out { $deals } times, with the hidden cards dealt anew.
best-judged = Judged by the coach from this moment alone, not proved.
puzzles-title = A fresh puzzle
puzzles-how-hard = How hard
puzzles-grade =
    { $grade ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
puzzle-prompt = Go out first, whatever they do.
course-picker = Pick a puzzle
script-picker-key =
    { $state ->
        [right] Puzzle { $number }, solved
        [wrong] Puzzle { $number }, missed
       *[new] Puzzle { $number }
    }
script-endless-looking = Looking for a good one…
script-endless-none = Nothing clear enough turned up under these rules.
script-training-comes-back =
    { $days ->
        [0] This one will come back in a few minutes.
        [1] This one will come back tomorrow.
       *[other] This one will come back in { $days } days.
    }
script-training-learned = Right three times running. This one won't come back.

## Rivals, each by what a player will notice

script-rivals-style =
    { $level ->
        [easy] Beginners, who often lay whatever catches the eye.
        [rash] They slam down their best cards early, and have little left at the end.
        [steady] They always lay their lowest set that fits.
        [hoarder] They sit on their high cards, and never split a low set.
        [eager] Good players who can't bear to pass.
        [tidy] Good players who never split a set.
       *[expert] They play as the coach would.
    }

## The daily deal. $place and $players are numbers, and $dealt is a decimal.

record-daily = Today's deal
record-play-daily = Play today's deal
script-record-resume-daily = Go on with today's deal
record-share-daily = Share my result
script-daily-intro = One round, with the same cards for everyone.
script-daily-result =
    { $helped ->
        [yes] You came { scores-place } of { $players }, with help. The coach expected { $dealt }.
       *[no] You came { scores-place } of { $players }. The coach expected { $dealt }.
    }
script-daily-first-try = Only the first try counts.
record-squares = A shared result has a square for each choice: green is good, yellow a little worse, and red a mistake.
script-daily-streak =
    { $count ->
        [0] Play it to start a streak.
        [one] Streak: one day.
       *[other] Streak: { $count } days.
    }
script-daily-keep-streak = Play today to keep it going.
script-daily-late = It's too late for your streak.
script-daily-shared =
    { $helped ->
        [yes] President, { $day }: { scores-place } of { $players }, with help.
       *[no] President, { $day }: { scores-place } of { $players }.
    }

## The record

record-rating = Your rating
record-mistakes = Your usual mistakes
record-matches = Past matches
record-kind =
    { $lesson ->
        [lead] What to lead
        [counting] Counting cards
        [passing] When to pass
        [splitting] Splitting sets
        [swap] The swap
       *[endgame] The endgame
    }
record-lesson = Lesson
record-train = Train on my mistakes
record-forget = Forget my record
script-record-confirm-forget =
    Forget your rating, past matches, mistakes and streak? The match that you are playing stays.
script-record-unrated = Finish a round at the table, with no hint or undo, to get a rating.
script-record-rated =
    { $count ->
        [one] After one rated round.
       *[other] After { $count } rated rounds.
    } It allows for the luck of the deal. Rounds with a hint or an undo don't count.
script-record-settling = It will swing a lot until you have played { $count }.
script-record-chart = Your rating went from { $first } to { $last }.
script-record-no-mistakes = None so far. The coach goes over each round that you finish.
script-record-mistakes =
    { $count ->
        [one] In your last round:
       *[other] In your last { $count } rounds:
    }
script-record-daily = Daily deal: { $rules }
script-record-no-matches = Each match appears here once you have finished a round of it.
# $level is a `rivals`, and $places a list of scores-place.
script-record-match = { $date }, against { rivals }. You came { $places }.
script-table-daily = Today's deal.
script-table-daily-of = The deal of { $date }.
script-table-past = A past match. Nothing that you play here is kept.
script-table-past-shortened =
    { $count ->
        [one] There was room for only its first round.
       *[other] There was room for only its first { $count } rounds.
    }
script-table-past-gone = That match is no longer in your record.
script-table-to-record = My record

## For a visitor who has been here before

next-title = Welcome back
next-match = Go on with your match
next-lesson = Next lesson: { $title }
next-daily = Play today's deal
next-mistakes = Put your mistakes right
next-review = Review the questions you missed
next-record = See your record
script-next-waiting = Waiting for you: { $count }
script-next-rating = Your rating: { $rating }
