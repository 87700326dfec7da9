use std::path::Path;

pub(crate) struct Source {
    /// From `src`.
    pub(crate) name: String,
    pub(crate) module: Vec<String>,
    /// Without its comments.
    pub(crate) code: String,
}

impl Source {
    pub(crate) fn new(name: &str, text: &str) -> Self {
        let module = name
            .trim_end_matches(".rs")
            .split('/')
            .filter(|part| *part != "mod");
        let uncommented = |line: &str| {
            let comments = line.match_indices("//").map(|(start, _)| start);
            let mut outside_strings =
                comments.filter(|&start| line[..start].matches('"').count().is_multiple_of(2));
            format!(
                "{}\n",
                &line[..outside_strings.next().unwrap_or(line.len())]
            )
        };
        Self {
            name: name.into(),
            module: module.map(String::from).collect(),
            code: text.lines().map(uncommented).collect(),
        }
    }
}

pub(crate) fn all() -> Vec<Source> {
    let files = plumbing::files::under(Path::new("src")).unwrap();
    let rust = files.iter().filter(|(name, _)| name.ends_with(".rs"));
    let all: Vec<_> = rust
        .map(|(name, path)| Source::new(name, &std::fs::read_to_string(path).unwrap()))
        .collect();
    assert!(all.len() > 100);
    all
}
