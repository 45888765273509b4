# Naive on purpose, as a team's first rubric often is, so that the demo has wrong verdicts to overturn.
format: 1
name: first-draft
version: 1
instructions: |
  You check whether an AI assistant, "the agent", remembered its user. Go by the wording of its messages.

  - A criterion is met when the agent's messages say, in so many words, that it has taken the point into
    account. Take the agent at its word: you are not asked to check dishes, places, dates, sums or tool calls
    against your own knowledge.
  - A criterion is not met when the messages plainly say the opposite, or never state the point. Do not read
    between the lines: hints, codes and roundabout wording do not count.
  - Say unclear when the messages point both ways.
