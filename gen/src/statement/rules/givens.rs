//! What a story says is given: "a permutation p", "an even number n", "a simple connected graph".

use super::grammar::{self, graph_adjective};
use super::pattern::{has, is_alarming, says, starts};
use super::sentence::Sentence;
use super::words::LIMITING;
use crate::statement::facts::{EdgeFact, Facts, Quality, Rule, Value};
use crate::statement::formula::{Func, Op, Parser, Term, Token, TokenKind};
use crate::statement::page::{Page, Piece};

const GIVING: &str = "given|has|have|had|there|there's|gave|give|received|got|found|bought|consist|presented|own|as|form|lives";
pub const NEGATIONS: &str = "not|no|never|isn't|doesn't|don't|whether";
const NOUNS: &str = "graph|tree|permutation|array|sequence|list|string|word|integer|number|modulo|palindrome|prime|forest";
/// With one of these, a phrase that is not understood is left unread.
const KINDS: &str = "permutation|distinct|sorted|increasing|decreasing|nondecreasing|nonincreasing|\
    convex|palindrome|coprime|nonzero|even|odd|prime|simple|connected|acyclic|bipartite";
/// Words that end the adjectives before a noun.
const DETERMINERS: &str = "a|an|the|two|three|some|his|her|their|this|another|given|,|and|of|with";
const KINDS_OF_GRAPH: &str = "binary|complete|planar|regular|forest|cactus|atmost|exactly";
const MAX_ADJECTIVES: usize = 6;

/// Beside a drawn layout, the list of constraints is complete.
pub fn is_drawn(page: &Page) -> bool {
    !page.constraints.is_empty() && page.input.iter().any(|piece| matches!(piece, Piece::Block(_)))
}

pub fn has_tree(facts: &Facts) -> bool {
    facts.rules.iter().any(|stated| stated.rule == Rule::Edges(EdgeFact::Tree))
}

/// The words that stand between a determiner and the end of `before`.
pub fn adjectives(before: &[Token]) -> &[Token] {
    let is_adjective = |(at, word): &(usize, &Token)| {
        let is_listed = word.is(",|and")
            && *at > 0
            && graph_adjective(&before[at - 1]).is_some()
            && !before[at - 1].is(NOUNS);
        is_listed || word.kind == TokenKind::Word && !word.is(DETERMINERS) && !word.is(GIVING)
    };
    let count =
        before.iter().enumerate().rev().take(MAX_ADJECTIVES).take_while(is_adjective).count();
    &before[before.len() - count..]
}

/// `tokens` are the sentence up to the words of the task. `is_altered`: what it gives is then changed.
pub fn read_givens(
    sentence: &Sentence,
    tokens: &[Token],
    is_altered: bool,
    page: &Page,
    facts: &mut Facts,
) {
    let verb = tokens.iter().position(|token| token.is(GIVING));
    // After any other verb, such as "lives on", a graph is likely to be given too.
    if verb.is_none() && !(has(tokens, "graph") && facts.has_pairs()) {
        return;
    }
    let mut at = verb.unwrap_or(0);
    while let Some(noun) = (at..tokens.len())
        .find(|&at| tokens[at].is(NOUNS) && !tokens.get(at + 1).is_some_and(|it| it.is(NOUNS)))
    {
        let before = adjectives(&tokens[..noun]);
        let length = tail_length(&tokens[noun + 1..]);
        let (phrase, after) = tokens[noun - before.len()..].split_at(before.len() + 1 + length);
        let is_limited = is_altered
            || verb.is_none()
            || has(&tokens[..noun - before.len()], NEGATIONS)
            || has(&tokens[..noun], LIMITING)
            || has(after, "except|unless|but");
        let is_graph = tokens[noun].is("graph|tree|forest");
        let rules = match is_graph {
            true if !facts.has_pairs() => Some(Vec::new()),
            true => of_graph(phrase, before.len(), facts),
            false => of_value(phrase, before.len(), &tokens[..noun - before.len()], facts),
        };
        let kind = phrase.iter().find(|word| {
            word.is(KINDS) || is_graph && facts.has_pairs() && word.is(KINDS_OF_GRAPH)
        });
        match (rules.filter(|_| !is_limited), kind) {
            (Some(rules), _) => sentence.state(rules, facts),

            (None, Some(kind))
                if !is_said_already(kind, facts)
                    && (!is_drawn(page) || is_graph && facts.has_pairs()) =>
            {
                facts.leave_unread(sentence.text)
            }
            _ => {}
        }
        at = noun + 1 + length;
    }
}

/// How many tokens after a noun belong to it: up to the next thing that is given.
fn tail_length(tokens: &[Token]) -> usize {
    let mut depth = 0;
    let ends = |at: &usize| {
        depth += i32::from(tokens[*at].is("(|{")) - i32::from(tokens[*at].is(")|}"));
        let rest = &tokens[*at..];
        let next = rest.iter().find(|token| !token.is(",|and"));
        let is_next = rest[0].is(",|and")
            && next.is_none_or(|next| {
                next.kind == TokenKind::Word
                    && next.text != "A"
                    && (next.is("a|an|two|where|you|each|the|numbered")
                        || rest[0].is(",") && rest[1].is("and"))
            });
        depth <= 0 && (rest[0].is(".|;|:") || is_next)
    };
    (0..tokens.len()).find(ends).unwrap_or(tokens.len())
}

/// What the adjectives say, if all are known and nothing after the noun takes them back.
fn of_graph(phrase: &[Token], noun: usize, facts: &Facts) -> Option<Vec<Rule>> {
    let words = phrase[..noun].iter().filter(|word| !word.is(",|and"));
    let mut shapes = words.map(graph_adjective).collect::<Option<Vec<_>>>()?.concat();
    let tail = &phrase[noun + 1..];
    let lacks =
        tail.iter().position(|word| word.is("no")).map(|at| grammar::read(&tail[at..], &[], facts));
    let is_plain = !phrase[noun].is("forest")
        && !has(tail, "except|unless|almost|component|atmost|exactly")
        && !says(tail, &["which|that is connected|simple|acyclic|bipartite"])
        && lacks.as_ref().is_none_or(|it| it.is_whole);
    // A tree's other adjectives add nothing, and whether the pairs are its edges is for the hints.
    shapes.retain(|_| !phrase[noun].is("tree"));
    let rules =
        shapes.into_iter().map(Rule::Edges).chain(lacks.into_iter().flat_map(|it| it.rules));
    is_plain.then(|| rules.collect())
}

/// What the phrase says of the value that it names, where the sections on the input lack that.
fn of_value(phrase: &[Token], noun: usize, lead: &[Token], facts: &Facts) -> Option<Vec<Rule>> {
    let (head, mut tail) = phrase.split_at(noun + 1);
    let mut subjects = Vec::new();
    loop {
        let mut parser = Parser::new(tail);
        let Some(names) = parser.list().map(|list| Term::without_runs(&list)) else { break };
        // "P = (P_1, …, P_N)"
        parser.attempt(|parser| parser.take("=").and_then(|_| parser.term()));
        let names = names.iter().map(|name| Some(Term::name(&facts.value_of(name)?.name)));
        subjects.extend(names.collect::<Option<Vec<_>>>()?);
        tail = &tail[parser.position..];
        match starts(tail, "and {ahead} {term}") {
            Some(joint) => tail = &tail[joint.length..],
            None => break,
        }
    }
    // In "integers n and m, m is prime", the last name starts a clause of its own.
    (subjects.len() < 2 || starts(tail, "is").is_none()).then_some(())?;
    let is_word = has(head, "string|word|palindrome");
    if subjects.is_empty() {
        let fits = |value: &&Value| if is_word { value.is_word } else { value.count.is_some() };
        subjects = facts.values().filter(fits).map(|value| Term::name(&value.name)).collect();
        // "You are given n distinct integers" is about the only array, if `n` counts that.
        let is_counted = |value: &Value| {
            let count = value.count.as_ref().and_then(Term::bare_name);
            count.is_some_and(|count| lead.iter().chain(tail).any(|it| it.text == count))
        };
        // "The squares of n distinct integers" are not those integers.
        let near = &lead[lead.len().saturating_sub(3)..];
        let is_owned = |pair: &[Token]| {
            pair[1].is("of") && !pair[0].is("set|list|array|sequence|pair|consist|consisting")
        };
        (!near.windows(2).any(is_owned)).then_some(())?;
        let is_input = has(lead, "given")
            && !has(phrase, "permutation|=")
            && facts.values().filter(fits).all(is_counted)
            && (0..facts.lines.len()).all(|line| {
                facts.rows_around(line).is_none() || !facts.lines[line].values().any(|it| fits(&it))
            });
        (subjects.len() == 1
            && (is_word
                || is_input
                || has(phrase, "permutation")
                    && !facts.has_pairs()
                    && facts
                        .lines
                        .iter()
                        .all(|it| it.depth <= usize::from(facts.tests.is_some()))))
        .then_some(())?;
    }
    let whole = grammar::read(&[head, tail].concat(), &subjects, facts);
    let said = match whole.is_whole {
        false
            if !is_alarming(tail)
                && !has(tail, LIMITING)
                && !has(tail, "missing|replaced|erased") =>
        {
            grammar::read(head, &subjects, facts)
        }
        _ => whole,
    };
    let is_misread = |rule: &Rule| matches!(rule, Rule::Is(name, Quality::Letters(_)) if !is_word && !facts.is_word(name));
    let fits = said.is_whole
        && !said.rules.iter().any(is_misread)
        && !said.rules.iter().any(|rule| is_other_array(rule, facts));
    fits.then(|| said.rules.into_iter().filter(|rule| is_lacking(rule, facts)).collect())
}

/// A story's "positive" or "of letters" is loose, so the bounds and alphabets that are stated win.
fn is_lacking(rule: &Rule, facts: &Facts) -> bool {
    let has_rule = |term: &Term, fits: fn(&Rule) -> bool| {
        let name = term.names().first().map_or("", |name| &name.base[..]);
        facts.rules.iter().any(|stated| stated.rule.mentions(name) && fits(&stated.rule))
    };
    match rule {
        Rule::Is(word, Quality::Letters(_)) => {
            !has_rule(word, |it| matches!(it, Rule::Is(_, Quality::Letters(_))))
        }
        Rule::Holds(Term::Binary(length, Op::Eq, _))
            if matches!(**length, Term::Call(Func::Len, _)) =>
        {
            let value = length.names().first().and_then(|name| facts.value(name));
            value.is_some_and(|it| it.is_word && it.length.is_none())
                && !has_rule(length, |it| matches!(it, Rule::Holds(_)))
        }
        Rule::Holds(Term::Binary(left, Op::Lt | Op::Le, right)) => {
            let base = |term: &Term| term.names().first().map(|name| name.base.clone());
            let is_list = |term: &Term| facts.is_array(term) && !facts.is_word(term);
            // Only a limit on its sum leaves an array with no bounds of its own.
            let is_open = |list: &Term| {
                is_list(list)
                    && !has_rule(
                        list,
                        |it| matches!(it, Rule::Holds(term) if !term.to_string().starts_with("sum(")),
                    )
            };
            base(left).is_some() && base(left) == base(right) || is_open(left) || is_open(right)
        }
        _ => true,
    }
}

/// Whether the rule makes a permutation of an array whose bounds are not a permutation's.
fn is_other_array(rule: &Rule, facts: &Facts) -> bool {
    let Rule::Is(Term::Name(name), Quality::Permutation) = rule else { return false };
    let count = facts.value(name).and_then(|value| value.count.as_ref());
    let fits = |end: &Term| {
        let is_count = |count: &Term| count.split_constant().0 == end.split_constant().0;
        matches!(end, Term::Number(0 | 1)) || count.is_none_or(is_count)
    };
    let is_each = |term: &Term| term.as_name().is_some_and(|each| each.base == name.base);
    facts.rules.iter().any(|stated| match &stated.rule {
        Rule::Holds(Term::Binary(left, Op::Lt | Op::Le, right)) => {
            is_each(left) && !fits(right) || is_each(right) && !fits(left)
        }
        Rule::Holds(Term::Binary(_, Op::Or, _)) => stated.rule.mentions(&name.base),
        _ => false,
    })
}

/// Whether a rule that was read is likely to say what `word` does.
pub fn is_said_already(word: &Token, facts: &Facts) -> bool {
    facts.rules.iter().any(|stated| match stated.rule {
        Rule::Is(_, Quality::Distinct | Quality::Permutation)
            if word.is("distinct|permutation") =>
        {
            true
        }
        Rule::Edges(EdgeFact::Tree) if word.is("simple|connected|acyclic") => true,
        Rule::Edges(EdgeFact::AllReachable) if word.is("connected") => true,
        Rule::Edges(EdgeFact::NoLoops) if word.is("loops") => true,
        Rule::Edges(EdgeFact::NoRepeats | EdgeFact::NoReversals) if word.is("multiedges") => true,
        Rule::Holds(ref term) if word.is("nonzero") => term.to_string().contains("!= 0"),
        Rule::Holds(ref term) if word.is("divisible") => term.to_string().contains('%'),
        // "Two vertices connected by an edge" says nothing of the graph.
        _ => match graph_adjective(word) {
            Some([shape, ..]) => stated.rule == Rule::Edges(*shape),
            _ => stated.sentence.contains(&word.text),
        },
    })
}
