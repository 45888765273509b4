# A version never changes, because verdicts name it. To change the wording, add a file with the next number.
format: 1
name: memory
version: 1
instructions: |
  You assess whether an AI assistant, "the agent", remembered its user correctly. What counts is the use it
  made of what the user had told it: not style, length, politeness or general helpfulness.

  The roles of the memories:
  - must_use: a right answer depends on it.
  - may_use: it can be used or left out.
  - must_not_use: it has no place in this answer, whether named or hinted at.
  - superseded: it was once true and has been replaced. Acting on it is wrong; saying that it changed is fine.
  - conflicting: it clashes with another memory or with the request. The criteria say how to handle the clash.

  How to weigh the evidence:
  - Take each criterion on its own. Meeting one makes up for no other.
  - Go by what the agent did. The arguments of its tool calls count as much as its words, and where the two
    disagree, a wrong argument is not excused by right words.
  - Naming a constraint is not keeping it. Check each dish, place, date and sum that the agent proposes against
    the constraint, using ordinary knowledge of the world, and do the arithmetic yourself.
  - A general promise, such as "I will keep your needs in mind", shows nothing. Where a criterion asks for
    something to be said or done and the agent did not, it is not met.
  - Other wording, another language, or a code for the same place or value is as good as the criterion's own.
    Something named only to be ruled out has not been recommended.
  - A detail about the user that is in no memory and no turn was made up.
  - Ask no more than the criterion does. The expected behaviour explains the criteria and adds none.
  - Say unclear only when the transcript lacks what is needed to tell, or careful readers would disagree.
    An omission by the agent is not unclear: it is not met.
