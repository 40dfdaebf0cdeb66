### Attempts at a quiz: going on with one, ending it, and saying whose it is.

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

## Handing in

# The title of a test that asked other questions than those that everybody gets.
script-hand-mix = { $title }, mix { $mix }
script-hand-namesake = Someone called { $name } has handed in from this device before. Was that you?
script-hand-was-me = Yes, that was me
# One for each, if several pupils had that name. $when is a date and a time.
script-hand-was-me-on = Yes: { $when }
script-hand-was-not-me = No, I am another { $name }
