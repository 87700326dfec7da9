//! What a message is made of, for comparing it with its English.

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use plumbing::text::normalise;

#[derive(Clone, Default)]
pub struct Shape {
    pub variables: BTreeSet<String>,
    /// The keys of the messages and terms that it quotes.
    pub references: BTreeSet<String>,
    pub choices: Vec<Choice>,
    /// Its literal text, with a line break for whatever is filled in.
    pub words: String,
}

/// A choice that is made on a variable.
#[derive(Clone)]
pub struct Choice {
    pub variable: String,
    /// Names, and numbers.
    pub variants: BTreeSet<String>,
    /// The one with the star.
    pub default: String,
}

impl Shape {
    pub fn of<'a>(patterns: impl Iterator<Item = &'a Pattern<&'a str>>) -> Self {
        let mut shape = Self::default();
        patterns.for_each(|pattern| shape.pattern(pattern));
        Self {
            words: normalise(&shape.words),
            ..shape
        }
    }

    /// Each message and term that can be read in a Fluent file, with its offset and its key.
    pub fn of_each(source: &str) -> Vec<(usize, String, Self)> {
        let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(rest, _)| rest);
        let described = |entry: &Entry<&str>| {
            let (name, key, value) = match entry {
                Entry::Message(it) => (it.id.name, it.id.name.into(), it.value.as_ref()),
                Entry::Term(it) => (it.id.name, format!("-{}", it.id.name), Some(&it.value)),
                _ => return None,
            };
            // The parser keeps no positions, but what it gives are slices of the source.
            let offset = name.as_ptr().addr() - source.as_ptr().addr();
            Some((offset, key, Self::of(value.into_iter())))
        };
        resource.body.iter().filter_map(described).collect()
    }

    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.words += value,
                PatternElement::Placeable { expression } => self.expression(expression),
            }
        }
        self.words.push('\n');
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.inline(selector);
        if let InlineExpression::VariableReference { id } = selector {
            let key = |variant: &Variant<&str>| match variant.key {
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                    key.to_owned()
                }
            };
            self.choices.push(Choice {
                variable: id.name.into(),
                variants: variants.iter().map(key).collect(),
                default: variants.iter().filter(|it| it.default).map(key).collect(),
            });
        }
        variants
            .iter()
            .for_each(|variant| self.pattern(&variant.value));
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::StringLiteral { value } => {
                self.words += &fluent_syntax::unicode::unescape_unicode_to_string(value);
                return;
            }
            InlineExpression::NumberLiteral { value } => self.words += value,
            InlineExpression::VariableReference { id } => self.variables.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => {
                self.references.extend([id.name.into()]);
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.extend([format!("-{}", id.name)]);
            }
            InlineExpression::FunctionReference { id, arguments } => {
                // No function is defined, so this is reported as a reference to nothing.
                self.references.insert(format!("{}()", id.name));
                arguments
                    .positional
                    .iter()
                    .for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
        }
        self.words.push('\n');
    }
}
