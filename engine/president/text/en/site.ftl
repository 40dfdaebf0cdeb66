### What any page may say, and the parts that several widgets share.
###
### Scripts get their arguments as finished text, so FORM() and CAPITAL() leave those as they are.

## Reloading, updates and the offline copy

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
script-updating = Updating…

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

## What the build adds to pages

# The title of a quiz that is drawn from several files.
pages-quiz = Quiz
# The title of a few questions within a lesson.
pages-your-turn = Your turn
# A button that leads to the practice table. $rules is the name of a set of rules.
pages-play = Play { $rules } against bots
# Names the search dialog for screen readers.
pages-search = Search
# $answer is a status and a type, such as "200, text/plain".
pages-unstarted = This page's quizzes and tools cannot start. The site's host must serve { $file } as text/javascript, but it answered { $answer }.
pages-unreachable = This page's quizzes and tools did not download. Check your connection, and reload.
# For an author who opens a built page by double-clicking it.
pages-on-disk = Quizzes and tools cannot start in a page opened from disk. Publish the site, or preview it with “president-site serve”.
# Names the menu of languages for screen readers.
pages-language = Language
# $language is a name, such as English.
pages-untranslated = This page is only in { $language }.
pages-language-unreachable = That language isn't on this device yet. Try again once you are online.

## Parts that several widgets have

frame-loading = Loading the rules engine…
frame-loading-bar = Loading the rules engine
frame-retry = Try again
frame-needs-scripts = This needs JavaScript.
frame-close = Close
# How some rules differ from their preset, as in "Decks: One".
frame-changed-option = { $option }: { $value }
frame-own-titles = Own titles
menu-rules = Rules
menu-players = Players

## Menus of rules. $rules is the name or the title of a set of rules.

script-your-rules = Your rules
script-your-rules-named = Your rules: { $rules }
# Heads a group in a menu of rules.
script-presets =
    { $family ->
        [basic] The usual games
        [variation] Variations
        [abroad] Around the world
       *[site] This site's rules
    }
