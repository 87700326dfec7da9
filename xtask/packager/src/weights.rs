//! What takes the space in an executable.

use std::collections::BTreeMap;

/// From `nm`'s symbols in the order of their addresses. Generic code counts toward the crate that
/// wrote it.
pub(crate) fn by_crate(symbols: &str) -> String {
    let mut code: Vec<(u64, &str)> = symbols.lines().filter_map(code_symbol).collect();
    code.dedup_by_key(|(address, _)| *address);
    let mut bytes = BTreeMap::<&str, u64>::new();
    for pair in code.windows(2) {
        *bytes.entry(crate_of(pair[0].1)).or_default() += pair[1].0 - pair[0].0;
    }
    let mut crates = Vec::from_iter(bytes);
    crates.sort_by_key(|&(_, bytes)| std::cmp::Reverse(bytes));
    crates
        .iter()
        .map(|(name, bytes)| format!("{:>7} kB  {name}\n", bytes / 1000))
        .collect()
}

fn code_symbol(line: &str) -> Option<(u64, &str)> {
    let (address, name) = line.split_once(" t ").or_else(|| line.split_once(" T "))?;
    Some((u64::from_str_radix(address, 16).ok()?, name)).filter(|_| !name.starts_with('.'))
}

/// The first word of the first path in a demangled name.
fn crate_of(symbol: &str) -> &str {
    let Some((before, _)) = symbol.split_once("::") else {
        return "(shared runs and C)";
    };
    before
        .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
        .next()
        .unwrap_or(before)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_function_lasts_until_the_next_and_counts_toward_its_crate() {
        let symbols = "0 t .text\n0 t <&naga::Module as core::fmt::Debug>::fmt\n7d0 T art::draw\nbb8 t naga::parse\n1388 T memcpy\n9000 r table";
        assert_eq!(
            super::by_crate(symbols),
            "      4 kB  naga\n      1 kB  art\n"
        );
    }
}
