import ts from 'typescript';

export interface CompiledExample {
  /** The body of an async function that has `require`, `exports` and `__example` in scope. */
  body: string;
  imports: string[];
  /** Each assertion as written. The body passes `__example` an index into this. */
  assertions: string[];
}

const ASSERTION = /^\/\/ (=>|throws|prints) (.*)$/;
/** Wider than `ASSERTION`, so that a mistyped one fails rather than passing as a remark. */
const MEANT_AS_ASSERTION = /^\/[/*]\s*(=+>|-+>|→|⇒|throws\b|prints\b)/;

const parse = (code: string) =>
  ts.createSourceFile('example.ts', code, ts.ScriptTarget.Latest, true);

function isExpression(text: string) {
  try {
    new Function(`return (${text}\n);`);
    return true;
  } catch {
    return false;
  }
}

function descendants(node: ts.Node): ts.Node[] {
  return [node, ...node.getChildren().flatMap(descendants)];
}

/** The comments from a position up to the next token, on the same line or below. */
function commentsAt(code: string, position: number) {
  const ranges = [
    ...(position > 0 ? (ts.getTrailingCommentRanges(code, position) ?? []) : []),
    ...(ts.getLeadingCommentRanges(code, position) ?? []),
  ];
  return ranges.map(({ pos, end }) => ({ pos, text: code.slice(pos, end) }));
}

/** An expected value runs on over as many comment lines as it takes to complete it. */
function readExpected(first: string, following: string[]) {
  let text = first;
  for (const line of following) {
    if (isExpression(text)) break;
    text += `\n${line.slice('//'.length)}`;
  }
  return isExpression(text) ? text : undefined;
}

/** The call that checks a statement, or `undefined` if its comments hold no valid assertion. */
function assertionCall(statement: ts.ExpressionStatement, comments: string[], id: number) {
  const [, kind, rest] = ASSERTION.exec(comments[0] ?? '') ?? [];
  if (!kind) return undefined;
  const actual = statement.expression.getText();
  if (kind === 'throws') {
    if (!/^[A-Z]\w*$/.test(rest)) return undefined;
    return `{ let __error; try { (${actual}); } catch (error) { __error = error; }
      __example.throws(${id}, __error, '${rest}'); }`;
  }
  const expected = readExpected(rest, comments.slice(1));
  if (expected === undefined) return undefined;
  return kind === '=>'
    ? `__example.equals(${id}, (${actual}), (${expected}\n));`
    : `{ __example.listen(); (${actual}); __example.prints(${id}, (${expected}\n)); }`;
}

/** Turns an example into JavaScript in which each assertion comment is a call that checks it. */
export function compileExample(code: string): CompiledExample {
  const nodes = descendants(parse(code));
  const unread = new Map(
    nodes
      .flatMap((node) => commentsAt(code, node.pos))
      .filter(({ text }) => MEANT_AS_ASSERTION.test(text))
      .map(({ pos, text }) => [pos, text]),
  );

  const assertions: string[] = [];
  let checked = '';
  let copiedTo = 0;
  for (const statement of nodes.filter(ts.isExpressionStatement)) {
    if (statement.getStart() < copiedTo) continue;
    const comments = commentsAt(code, statement.end);
    const texts = comments.map(({ text }) => text);
    const call = assertionCall(statement, texts, assertions.length);
    if (call === undefined) continue;
    unread.delete(comments[0].pos);
    assertions.push(`${statement.getText()} ${texts[0]}`);
    checked += code.slice(copiedTo, statement.getStart()) + call;
    copiedTo = statement.end;
  }
  if (unread.size > 0) throw new Error(`Malformed assertion: ${[...unread.values()].join('\n')}`);
  checked = (checked + code.slice(copiedTo)).replaceAll('import.meta', '__example.meta');

  const { outputText, diagnostics = [] } = ts.transpileModule(`${checked}\nexport {};`, {
    compilerOptions: {
      module: ts.ModuleKind.CommonJS,
      target: ts.ScriptTarget.ES2022,
      esModuleInterop: true,
    },
    reportDiagnostics: true,
  });
  if (diagnostics.length > 0) {
    throw new SyntaxError(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, '\n'));
  }
  const imports = ts.preProcessFile(outputText, true, true).importedFiles;
  return { body: outputText, imports: imports.map(({ fileName }) => fileName), assertions };
}
