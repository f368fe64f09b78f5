export type { Card, CardKind, CardSource, Grade, GradeGiven, NewCard } from './card.js';
export { CardboxError } from './cardbox-error.js';
export type { CardboxErrorCode } from './cardbox-error.js';
export { Cardbox } from './cardbox.js';
export type { DayPlan } from './cardbox.js';
export { cardsFromReview, cardsFromWords, changedAnswers } from './questions.js';
export type { AnswerChange, MadeCards, ReviewedGame, StudyList } from './questions.js';
export { Quiz } from './quiz.js';
export type { Answer, Guess, Outcome, Question } from './quiz.js';
