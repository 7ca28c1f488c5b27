//! Answers a designer's questions: why a chain stops, what would mend it, how hard a level is.
