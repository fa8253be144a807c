//! The words by which sentences are sorted, in the notation of `pattern`.

/// Words that may state a rule, so that a sentence with one of them is not passed over.
pub const ALARMS: &str = "guaranteed|distinct|different|unique|permutation|sorted|increasing|decreasing|\
    ascending|descending|nondecreasing|nonincreasing|atleast|atmost|exactly|no|not|never|always|must|\
    even|odd|prime|coprime|divisible|convex|nonzero|valid|correct|regular|balanced|palindrome|random|\
    randomly|acyclic|if|or|unless|except|chronological|cannot|none";

/// Those that an explanation often has.
pub const MILD_ALARMS: &str = "if|or|not|no|cannot";

/// Words that are too common to name a value, or to describe one.
pub const FILLERS: &str = "the|a|an|guaranteed|that|also|and|all|each|every|both|of|in|it|its|they|them|\
    these|this|those|given|input|value|integer|number|element|array|sequence|string|word|is|are|be|will|\
    has|have|with|which|where|such|consist|consisting|contain|containing|composed|made|up|only|just|\
    english|latin|alphabet|inclusive|inclusively|respectively|spaced|unspaced|nonempty|itself|single|\
    furthermore|moreover|additionally|addition|besides|note|please|here|hold|satisfy|satisfies|satisfying|meet|\
    condition|constraint|following|initial|initially|original|separately|individually|there|data|file|\
    word's|string's|their|as|well|too|position|coordinate|numeric|point|pair|name|exist|from|line|\
    grid|map|matrix|table|comprised|restriction|recall|however|cell|square|location|triple|always|simultaneously|then|followed|by|similarly|finally|denoting|representing|describing|\
    modulo|modulus|belong|lie|to|range|per|one|ie|form|formed|whose|solely|entirely|written|described|above|tests|,|.|;|:|—|)";

/// Words by which a rule holds only in some cases, or only of some values.
pub const LIMITING: &str = "if|when|whenever|unless|except|or|otherwise|else|either|provided|some|\
    sometimes|most|few|certain|almost|nearly|usually|subtask|version|may|might|perhaps|apart|besides";
/// Words that may claim something of the values, though a description often has them too.
pub const CLAIMS: &str = "largest|smallest|greatest|larger|smaller|greater|less|bigger|exceed|equal|\
    same|twice|once|sum|product|perfect|power|multiple|divisor|divide|connected|reachable|reached|\
    tree|forest|cactus|polygon|obtained|exist|substring|\
    subsequence|prefix|suffix|lowercase|uppercase|collinear|overlap|intersect|disjoint|symmetric|\
    positive|negative|nonnegative|progression|anagram|median|heap|majority|cycle";

/// An equation that goes on a description, and ends its clause: "…, where a_1 = 0."
pub const EQUATION: &str = "where|with|that|and|,|; {term} = {term} {ahead} .|,|;|and";

/// Words before a count of letters, or after it.
pub const LETTERING: &str =
    "lowercase|uppercase|english|latin|character|letter|digit|symbol|zero|binary";
/// Words of two letters that are never a product such as `nm`.
pub const SHORT_WORDS: &str = "an|at|as|by|if|on|or|to|no|th|we|so|do|he|up|st|nd|rd";
