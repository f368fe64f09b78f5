const { wordScore } = require('@tilerack/scoring');
const { loadLexicon } = require('@tilerack/words-en');

loadLexicon().then((lexicon) => {
  for (const word of process.argv.slice(2)) {
    console.log(word, lexicon.has(word) ? wordScore(word) : 'is not a word');
  }
});
