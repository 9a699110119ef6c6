//! Sentences that are said again and again, with only one or two changed each time.

use super::declared;
use super::language::Language;
use super::value::Message;

/// Keeps the text of the sentences that it last had, so that only new ones are put into words.
#[derive(Debug, Default)]
pub(crate) struct Paragraph {
    language: Option<Language>,
    separator: String,
    sentences: Vec<(Message, String)>,
}

impl Paragraph {
    /// The same text as `language` gives for these [`sentences`](super::sentences).
    pub fn text(&mut self, language: Language, sentences: impl Iterator<Item = Message>) -> String {
        if self.language.replace(language) != Some(language) {
            self.sentences.clear();
            self.separator = language.text(&declared::sentence_separator {}.message());
        }
        let mut count = 0;
        for sentence in sentences {
            if self.sentences.get(count).is_none_or(|(known, _)| *known != sentence) {
                let text = language.text(&sentence);
                let replaced = count..self.sentences.len().min(count + 1);
                self.sentences.splice(replaced, [(sentence, text)]);
            }
            count += 1;
        }
        let texts: Vec<&str> =
            self.sentences[..count].iter().map(|(_, text)| text.as_str()).collect();
        texts.join(&self.separator)
    }
}
