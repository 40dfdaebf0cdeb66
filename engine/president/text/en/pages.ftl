### What the build adds to pages.

# The title of a quiz that is drawn from several files.
pages-quiz = Quiz
# The title of a few questions within a lesson.
pages-your-turn = Your turn
# Names the search dialog for screen readers.
pages-search = Search
