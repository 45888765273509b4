"""Reading Chinese and English text: sentences, clauses, words, numbers, dates and times. It knows no case."""
