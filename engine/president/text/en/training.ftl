### Training, puzzles and drills.

## Drills

script-drill-another = Another

drill-title = Drills

## A puzzle that is lost. $moves shows the winning moves, and $table names the play that they answer.

puzzle-win-gone = After that move the win is gone. Here is one way it ends:
puzzle-missed-lead = You were right until then. The answer when you led: { $moves }
puzzle-missed-answer =
    You were right until then. The answer to { FORM($table, case: "object") }: { $moves }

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
