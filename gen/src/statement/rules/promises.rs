//! Sentences outside the sections on the input that promise something: "You may assume that …".

use super::grammar;
use super::indirect::in_other_words;
use super::pattern::{find, has, says, starts};
use super::plain::{CLAIMS, is_strong, names_its_subject};
use super::remarks::{denies_a_rule, follows_from_rules, without_opening};
use super::sentence::Sentence;
use super::words::LIMITING;
use crate::statement::facts::Facts;
use crate::statement::formula::Token;

/// How a promise about the input is worded, wherever it stands in its sentence.
const PROMISES: &[&str] = &[
    "in|for all|every of? given|hidden|official? tests|inputs {ahead} ,|the|there|it",
    "in no tests",
    "all|every|each tests satisfy|satisfies|has|have|obey|meet",
    "in hidden|official|secret tests",
    "jury|judge|author|setter|we guarantee|promise",
    "no tests has|contain|will",
    "tests|input|inputs will? always|never|no",
    "tests|input|inputs will contain|have|include",
    "there will be atmost",
    "there always is|exist|will",
    "there is|are|will always|never",
    "will always? be sufficient|enough|adequate",
    "answer|solution|result always exist",
    "such {word} always exist",
    "known to exist",
    "there will be exactly|atleast one",
    "there will only be one",
    "you will never be given",
    "answer|result always|will* fit|atmost",
    "is|are certain|sure that {gap} no|all|each|every|atmost|atleast",
    "initial|given|input {word} meet|satisfy|satisfies|obey|respect",
    "tests|input data? is|are|was|were|will be? generated|constructed|designed|chosen|such",
    "in input data ,",
    "generated|chosen|picked|selected uniformly? randomly|random",
];

/// With these, what one may assume is how the story's world works.
const A_SCENE: &[&str] =
    &["infinite|infinitely|unlimited|instantly|negligible|he|she|him", "take any|no time"];

/// The tokens of what a sentence promises. `task` is where the words of the task start.
pub fn promise_in<'a>(sentence: &'a Sentence, task: usize, facts: &Facts) -> Option<&'a [Token]> {
    let (text, tokens) = (sentence.text.to_lowercase(), &sentence.tokens[..]);
    let Some(at) = tokens.iter().position(|token| token.is("guaranteed")) else {
        let is_assumed = starts(tokens, "assume|suppose that?").is_some_and(|it| {
            says(tokens, CLAIMS)
                || grammar::is_about_input(&tokens[it.length..], facts) && is_strong(tokens)
        }) || starts(tokens, "tests contain|are|have").is_some()
            && is_strong(tokens);
        let found = PROMISES.iter().find_map(|promise| find(tokens, promise));
        let is_promised = found.is_some_and(|(at, _)| at <= task)
            && !has(tokens, "print|output|thus")
            && (!has(tokens, "so") || has(tokens, "generated|constructed|designed|chosen"))
            || says(tokens, &["exist in|for every|all|each tests|inputs"])
                && !has(tokens, "if|whether");
        return (is_assumed || is_promised).then_some(tokens);
    };
    // "The graph is guaranteed to be simple", but not "find a bet that is guaranteed to win".
    let is_on_answer = says(&tokens[at..], &["guaranteed be? unique|exist|fit"]);
    if text.contains("guaranteed to")
        && !is_on_answer
        && (task < at || has(&tokens[..at], "that|who|which"))
    {
        return None;
    }
    // "We assume" and "it is known" more often set the scene.
    let is_scene = (text.contains("we assume")
        || text.contains("can be guaranteed")
        || text.contains("we can assume")
        || text.contains(" known"))
        && !text.contains("guarantee");
    let is_scene = is_scene || text.contains("assume") && says(tokens, A_SCENE);
    let is_on_input = says(tokens, CLAIMS)
        || has(&tokens[at..], "all|no|atmost|atleast|exist")
        || grammar::read(tokens, &[], facts).is_whole;
    let is_own_clause = at > 0 && tokens[at - 1].is("(");
    let is_added = at > 1
        && has(&tokens[at - 2..at], "and|also")
        && !has(&tokens[..at], LIMITING)
        && !text.contains("guaranteed to");
    let promise = if is_own_clause {
        &tokens[at - 1..]
    } else if is_added {
        &tokens[at..]
    } else {
        tokens
    };
    (!is_scene || is_on_input).then_some(promise)
}

pub fn read_promise(
    sentence: &Sentence,
    tokens: &[Token],
    is_beside_output: bool,
    facts: &mut Facts,
) {
    let mut said = grammar::read(tokens, &[], facts);
    if !said.is_whole {
        said = in_other_words(tokens, facts).unwrap_or(said);
    }
    if !said.is_whole && (follows_from_rules(tokens) || denies_a_rule(without_opening(tokens))) {
        return;
    }
    // Beside the output, "all numbers" may be those that are printed, as "the resulting graph" is.
    let is_on_output = is_beside_output && !names_its_subject(tokens, &said.rules, facts);
    // A list that follows is not read.
    if is_on_output
        || has(tokens, "resulting")
        || said.rules.is_empty() && sentence.text.ends_with(':')
    {
        said = grammar::Said::default();
    }
    sentence.take(said, facts);
}
