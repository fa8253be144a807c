//! The headings that judges use, and the buttons that stand beside them.

use super::line::SourceLine;
use crate::statement::formula::differ_by_one;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Description,
    Constraints,
    Input,
    Output,
    Interaction,
    Notes,
    /// Its limits hold for only some of the tests.
    Subtasks,
    /// Of a sample.
    Explanation,
    /// What follows is about neither the input nor the output.
    Other,
    Examples,
    SampleInput,
    SampleOutput,
    /// Both, side by side in a table.
    SampleTable,
}

/// In lower case, with no numbers, brackets or punctuation.
#[rustfmt::skip]
const TITLES: [(Heading, &str); 13] = [
    (Heading::Description, "problem statement|statement|description|problem description"),
    (Heading::Constraints, "constraints|constraint|constrains|limits|input constraints|\
        ограничения|обмеження|制約|제한|数据范围|\
        restricciones|restrições|contraintes|ograniczenia|giới hạn"),
    (Heading::Input, "input|inputs|input format|input specification|the input|input data|\
        input description|input section|input txt|входные данные|исходные данные|формат ввода|\
        формат входных данных|ввод|вхідні дані|入力|输入|输入格式|입력|entrada|entrée|eingabe|wejście|\
        indata|inntak|dữ liệu vào|girdi"),
    (Heading::Output, "output|outputs|output format|output specification|the output|output data|\
        output description|output section|output txt|выходные данные|результат|формат вывода|\
        формат выходных данных|вывод|вихідні дані|出力|输出|输出格式|출력|salida|saída|sortie|ausgabe|\
        wyjście|utdata|úttak|kết quả|çıktı"),
    (Heading::Interaction, "interaction|interaction protocol|input and output|input/output"),
    (Heading::Notes, "note|notes|input details|test generation|test case generation|hint|hints|примечание|примечания"),
    (Heading::Subtasks, "scoring|subtasks|subtask|sub tasks|group|group points constraints|partial score|grading|система оценки|\
        poängsättning|stigagjöf"),
    (Heading::Explanation, "explanation|explanations|output details|\
        sample explanation|example explanation|example description"),
    (Heading::Other, "hacks"),
    (Heading::Examples, "example|examples|sample|samples|sample tests|sample test|sample data|\
        пример|примеры|приклад|приклади|样例|输入输出样例|ejemplo|ejemplos|exemplo|exemplos|exemple|\
        exemples|beispiel|przykład|ví dụ"),
    (Heading::SampleInput, "sample input|example input|input example|input sample|入力例|样例输入|\
        输入样例|예제 입력|ejemplo de entrada|exemplo de entrada|пример ввода"),
    (Heading::SampleOutput, "sample output|example output|output example|output sample|expected output|\
        output for sample input|output for the sample input|出力例|样例输出|输出样例|예제 출력|\
        ejemplo de salida|exemplo de saída|пример вывода"),
    (Heading::SampleTable, "sample input sample output|sample input output for sample input|\
        input output|input answer|\
        input txt output txt|исходные данные результат|ввод вывод|входные данные выходные данные"),
];
/// The longer first, as one may end with another.
#[rustfmt::skip]
const BUTTONS: [&str; 11] = [
    "copy to clipboard", "content_copy", "copy code", "copied!", "copy", "скопировать", "копировать",
    "копіювати", "复制", "복사", "copiar",
];
const LONGEST_HEADING: usize = 100;

pub fn heading(line: &str) -> Option<Heading> {
    let title = title(line)?;
    let is_explanation =
        ["explanation of", "explanation for"].iter().any(|it| title.starts_with(it));
    let slipped = ["constraints", "output"]
        .into_iter()
        .find(|known| title.len() > 5 && differ_by_one(title.as_bytes(), known.as_bytes()));
    let title = if title.starts_with("constraints and ") {
        "constraints"
    } else {
        slipped.unwrap_or(&title)
    };
    let row = TITLES.iter().find(|(_, titles)| titles.split('|').any(|known| known == title));
    row.map(|&(heading, _)| heading).or(is_explanation.then_some(Heading::Explanation))
}

/// As Markdown marks one.
pub fn is_marked_heading(line: &str) -> bool {
    line.starts_with(['#', '*'])
        && heading(line.trim().trim_matches(['#', '*']).trim_end_matches("**:")).is_some()
}

/// The line in the form that `TITLES` has.
pub fn title(line: &str) -> Option<String> {
    let line = Some(line.trim())
        .filter(|line| line.len() < LONGEST_HEADING && line.contains(char::is_alphabetic))?
        .to_lowercase();
    let line = if line.is_ascii() { line } else { line.trim_end_matches('.').to_string() };
    let line = BUTTONS.iter().fold(line, |line, button| line.replace(button, ""));
    // "INPUT FORMAT (file a.in):"
    let line = match line.trim_end_matches([' ', ':']).strip_suffix(')') {
        Some(open) => open.split_once('(').filter(|it| !it.1.contains(')'))?.0.to_string(),
        None => line.replace(".txt", " txt"),
    };
    let words =
        line.split(|c: char| c.is_whitespace() || c.is_ascii_digit() || "#:：№".contains(c));
    Some(words.filter(|word| !word.is_empty()).collect::<Vec<&str>>().join(" "))
}

pub fn is_button(line: &SourceLine) -> bool {
    let text = line.text.trim();
    !line.is_fixed && text.len() < LONGEST_HEADING && BUTTONS.contains(&&*text.to_lowercase())
}

/// Gives a line of its own to each heading that starts one, as in "Input: 5", and takes those out
/// of preformatted blocks that hold a whole sample.
pub fn separate(lines: Vec<SourceLine>) -> Vec<SourceLine> {
    use Heading::*;
    let has_own_line = lines.iter().any(|it| !it.is_fixed && heading(&it.text) == Some(Input));
    let (mut is_past_output, mut is_in_sample) = (false, false);
    let mut separated: Vec<SourceLine> = Vec::new();
    let (mut starts_block, mut is_in_subtasks) = (true, false);
    for line in lines {
        let (label, rest) = match line.text.split_once(':') {
            Some((label, rest)) if heading(&line.text).is_none() => (label, rest.trim()),
            // A number with no blank before it is data, and not the sample's number.
            Some((label, rest))
                if label.starts_with("SAMPLE") && rest.starts_with(char::is_numeric) =>
            {
                (label, rest)
            }
            _ => (&*line.text, ""),
        };
        let found = heading(label).filter(|found| match found {
            Input | SampleInput if line.is_fixed => is_in_sample || starts_block && is_past_output,
            Output | SampleOutput | Explanation if line.is_fixed => is_in_sample,
            Constraints if line.is_fixed => starts_block && rest.is_empty(),
            _ if line.is_fixed => false,
            _ if rest.is_empty() => true,
            // "Input 2: n ≤ 100"
            Input if is_in_subtasks => false,
            Input | Output => !super::limits::is_stream(rest) && (is_past_output || !has_own_line),
            Constraints | SampleInput | SampleOutput => true,
            Explanation => is_past_output,
            _ => false,
        });
        starts_block = !line.is_fixed || starts_block && line.is_blank();
        is_in_sample = line.is_fixed && (is_in_sample || found.is_some());
        is_in_subtasks = found.map_or(is_in_subtasks, |found| found == Subtasks);
        is_past_output |= matches!(found, Some(Output | Examples));
        if found.is_some() && (line.is_fixed || !rest.is_empty()) {
            separated.push(SourceLine::flowing(label));
            let rest = SourceLine { text: rest.to_string(), is_fixed: line.is_fixed };
            separated.extend(Some(rest).filter(|rest| !rest.is_blank()));
        } else {
            separated.push(line);
        }
    }
    separated
}
