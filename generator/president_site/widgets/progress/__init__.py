"""The path of lessons, and how well a learner knows each rule."""
