### What the build adds to pages.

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
