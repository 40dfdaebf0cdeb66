question-check = Am I right?
