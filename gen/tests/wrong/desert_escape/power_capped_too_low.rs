// Verdict: WA
// 3^35 is large, but Y can be larger.
mod parts;

fn main() {
    parts::for_each_case(|x, y| {
        parts::closed_form(x, y, || (y + 2).div_ceil(3u128.pow((x - 3).min(35) as u32)))
    });
}
