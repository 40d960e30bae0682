/** English words, in lower case, that say nothing of what a question is about. `s` and `t` are left by apostrophes. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a all also an and any are as at be been but by can could did do does doesn don for from had has have how i if in instead
  into is isn it its me more my no not now of on only or our please s should so some t than that the their them then there
  these they this those to too was we were what when where which while who why will with would you your`.split(/\s+/),
);
