### Questions, quizzes, examples and progress.

## Questions, drills and worked examples

rule-link = The rule

## Any question

question-check = Check
question-again = Try again
question-hint = Hint
question-reveal = Show the answer
question-what-if = Just suppose: a real game would not get here.
# $moves is a picture of each move that is right.
question-answer = The answer: { $moves }

## Choosing among answers

question-choose-one = Choose one.
question-choose-all = Select all that apply.
question-unproved = This answer is the author's own. The rules engine can't check it.
question-text-verdict =
    { $right ->
        [yes] ✓ Right
       *[no] ✗ Wrong
    }
question-play-verdict =
    { $right ->
        [yes] ✓ Allowed
       *[no] ✗ Not allowed
    }
question-claim-verdict =
    { $right ->
        [yes] ✓ True
       *[no] ✗ Not so
    }

## Making a move

question-tap-to-pick = Tap cards to pick them.
# How hard a puzzle is.
question-grade =
    { $grade ->
        [easy] Easy.
        [medium] Medium.
       *[hard] Hard.
    }
question-open-hands = Everyone can see every card.

## Putting ranks in order

question-order-how = Tap the cards from weakest to strongest. Tap one again to take it back.
question-order-reversed = The order is reversed
question-order-line = Your order, weakest first
question-order-pool = Cards to place
question-order-hint = The order is not simply the numbers on the cards.
# $cards is a picture.
question-order-answer = Weakest first: { $cards }

## Examples

example-label = Example: { $title }
example-back = ‹ Back
example-next = Next ›
example-auto = Auto-play
example-play-on = Play on from here
example-moves = Moves
# In the list of moves, the position before the first.
example-start = Start
example-swap-first = The swap comes first.
example-moves-first =
    { $player ->
        [you] You move first.
       *[other] { $player } moves first.
    }
example-step-through = Step through to see what happens.
example-gives =
    { $player ->
        [you] You give { $cards }
       *[other] { $player } gives { $cards }
    }
example-what-now = What happens now?

## Questions and examples

script-answer-right = ✓ That's right.
script-answer-wrong = ✗ Not quite.
# These four head the reason under a choice, once the question is answered.
script-choice-right = ✓ Right
script-choice-the-one = This is the one
script-choice-missed = You missed this one
script-choice-left-out = Rightly left out
script-order-so-far = Your order: { $ranks }
# Each is the name of a rank, such as "nine".
script-order-slip = The { $weaker } is weaker than the { $stronger } here.
script-example-pause = Pause

## Quizzes

# $right and $asked are numbers of questions, as is $review below.
script-score = { $right } of { $asked } right
script-quiz-place = { $number } of { $count }
script-quiz-next = Next question
script-quiz-finish = Finish
script-quiz-skip = Skip
script-quiz-results = Results
# These two stand before and after a question in the results.
script-quiz-skipped = Skipped:
script-quiz-mended = (after a miss)
script-quiz-restart = Start again
script-quiz-retry = Try those again
script-quiz-next-page = Next page
script-quiz-review = Review all my mistakes
script-review-empty = Nothing to review. Questions that you miss come back here.

## The learning path, and progress

script-path-done = ✓ Done
script-path-start = Start here
script-path-continue = Go on here
script-progress-topic = { $right } of { $asked }
script-progress-untried = not tried
script-progress-total = { $right } of { $asked } right, and { $review } to review.
script-progress-left = Still to get right: { $count }
script-progress-confirm-reset = Forget every answer you have given? Your rules and matches stay.
script-progress-reset = Your progress has been reset.

## Above the first question, if the quiz was taken on this device before

script-offer-answered =
    This quiz was taken on this device before, with { $answered } of { $asked } answered. Was that you?
script-offer-handed-in = { $name } handed in this quiz from this device. Is that you?
script-offer-go-on = Go on from there
script-offer-results = See those results
script-offer-afresh = Start afresh
script-offer-older = Older tries on this device
# Each of the next two is a button in that list. $when is a date and a time.
script-offer-older-named = { $name }, { $when }
script-offer-older-answered = { $when }: { $answered } of { $asked } answered

## The end screen

script-quiz-at-first = At the first try: { script-score }.
script-quiz-other-questions = Other questions
script-review-cleared =
    { $count ->
        [one] One question has left your review. Well done!
       *[other] { $count } questions have left your review. Well done!
    }

## Quizzes and progress

course-mixed-test = Mixed test
course-review = Review
course-review-note =
    A question stays here until you get it right twice running, at least ten minutes apart.
course-needs-scripts = This needs JavaScript. Every lesson and quiz works without it.
course-progress = Your progress, rule by rule
course-progress-needs-scripts = Progress needs JavaScript.
course-reset = Reset
course-lesson-size =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
