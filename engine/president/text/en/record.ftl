### A player's record, and the daily deal.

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
