//! The crate's source files, without their tests.

use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

pub struct SourceFile {
    /// Such as `games/candy/rules/party`.
    pub module: String,
    pub text: String,
    pub syntax: syn::File,
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn read_folder(folder: &str) -> Vec<SourceFile> {
    let top = root().join(folder);
    let mut files = Vec::new();
    let mut unread: Vec<PathBuf> = vec![top.clone()];
    while let Some(path) = unread.pop() {
        if path.file_stem().is_some_and(|name| name == "tests" || name == "page") {
            continue;
        } else if path.is_dir() {
            unread.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let whole = std::fs::read_to_string(&path).unwrap();
            let text = whole.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
            let module = path.strip_prefix(&top).unwrap().with_extension("");
            let module = module.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod");
            files.push(SourceFile {
                module: module.collect::<Vec<_>>().join("/"),
                syntax: syn::parse_file(&text).unwrap(),
                text,
            });
        }
    }
    assert!(!files.is_empty(), "no source in {folder}");
    files
}

impl SourceFile {
    /// The tokens of the file, and of each bracketed group in it, those in macros too.
    pub fn token_lists(&self) -> Vec<Vec<TokenTree>> {
        let mut lists = Vec::new();
        let mut unread = vec![self.text.parse::<TokenStream>().unwrap()];
        while let Some(stream) = unread.pop() {
            let list: Vec<TokenTree> = stream.into_iter().collect();
            unread.extend(
                list.iter().filter_map(|it| {
                    if let TokenTree::Group(group) = it { Some(group.stream()) } else { None }
                }),
            );
            lists.push(list);
        }
        lists
    }

    pub fn is_under(&self, folder: &str) -> bool {
        Path::new(&self.module).starts_with(folder)
    }
}

pub fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}
