// Checks this many rounds at each level of each table, and prints what it checked. It stops at the first fault.
import { checkEnough, checkQuestion, checkRedeals, load, questionsOf, TABLES } from "./audit.js";

const { LEVELS } = await load("drills/levels");

const totals = { rounds: 0, hands: 0, questions: 0, sentences: 0, deals: 0, redeals: 0 };
for (const rules of TABLES)
  for (const level of LEVELS)
    for (let round = 0; round < Number(process.argv[2]); round++) {
      const asked = [...questionsOf(rules, level, 1000 + totals.rounds++)];
      totals.hands += asked.at(-1).question.hand;
      for (const { before, seed, question } of asked) {
        totals.questions += 1;
        totals.sentences += question.proof.length;
        totals.deals += await checkQuestion(before.position, question);
        totals.redeals += checkRedeals({ before, seed, question });
        await checkEnough(before.position, question);
      }
    }
console.log(JSON.stringify(totals));
