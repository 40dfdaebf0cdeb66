### What the scripts say on any page, and in the course.
###
### Scripts get their arguments as finished text, so FORM() and CAPITAL() leave those as they are.

script-reload = Reload
# $cause is one of the causes below.
script-part-missing = Part of this page did not load. { $cause }
script-data-missing = This did not load. { $cause }
# $copy is first, or later if the visitor has one already.
script-offline-failed =
    { $copy ->
        [later] Your offline copy of this site could not be brought up to date.
       *[first] This site could not be saved for use offline.
    } { $cause }
script-update-ready = A new version of this site is ready.
script-update = Update

## Why a file could not be used. Most are for the visitor to pass on to whoever runs the site.

script-check-connection = A file did not download. Check your connection.
# $detail is a status such as 404, a type such as text/javascript, or the browser's own report.
script-fault =
    { $fault ->
        [unreachable] { script-check-connection }
        [status] The site answered { $detail } for { $file }.
        [page] The site's host sent a web page in place of { $file }, which may be missing there.
        [pointer] The site's host sent a Git LFS pointer in place of { $file }.
        [compressed] The site's host compresses { $file } twice, or without saying so.
        [type] The site's host does not serve { $file } as { $detail }.
        [damaged] The file { $file } arrived cut off or damaged.
        [altered] The site's host sent a changed copy of { $file }.
        [full] This browser's storage is full.
       *[other] { $detail }
    }

## Storage. $store is progress, rules, match, record or settings.

script-store =
    { $store ->
        [progress] progress
        [attempts] answers
        [rules] rules
        [match] match
        [record] record
        [pad] score pad
        [results] results
       *[settings] settings
    }
script-store-newer = A newer version of this site saved your { script-store }. Reload to use it.
script-store-damaged =
    Your saved { script-store } could not be read, so the damaged copy was set aside.
script-store-blocked = This browser is blocking storage, so your { script-store } won't be kept.
script-store-full = This browser's storage is full, so your { script-store } won't be kept.

## Copying. $what is link, result or yaml.

script-copy-box =
    { $what ->
        [yaml] YAML
        [result] Result
       *[link] Link
    }
script-copied = { script-copy-box } copied.
# Before a box that holds the text, where the browser would not copy it.
script-copy-by-hand = { script-copy-box }, to copy:

## The engine. $detail is the browser's or Python's own report.

script-engine-failed = The rules engine could not start. { $cause }
script-engine-stalled = Nothing has arrived for half a minute.
script-engine-crashed = Something went wrong: { $detail }

## Search

script-search-prompt = Type to start searching
script-search-found =
    { $count ->
        [0] No matching documents
        [one] { $count } matching document
       *[other] { $count } matching documents
    }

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
