question-check = Stimmt das?
