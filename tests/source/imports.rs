//! Which file imports which. A `pub use` is no import, and is followed to the file that defines the item.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenTree;
use syn::{Item, UseTree, Visibility};

use crate::files::{SourceFile, is_punct, read_folder};

type ModulePath = Vec<String>;
pub type Graph = BTreeMap<String, BTreeSet<String>>;

pub fn graph() -> Graph {
    let files = read_folder("src");
    let modules: BTreeSet<&str> = files.iter().map(|file| &*file.module).collect();
    let mut re_exports = BTreeMap::new();
    let mut imports: BTreeMap<&str, Vec<ModulePath>> = BTreeMap::new();
    for file in &files {
        let own = |path: ModulePath| absolute(file, &modules, &path);
        let mut used = Vec::new();
        let mut exported = Vec::new();
        for item in &file.syntax.items {
            match item {
                Item::Use(it) if matches!(it.vis, Visibility::Inherited) => {
                    flatten(&it.tree, Vec::new(), &mut used)
                }
                Item::Use(it) => flatten(&it.tree, Vec::new(), &mut exported),
                Item::Macro(it)
                    if it.attrs.iter().any(|attribute| attribute.path().is_ident("macro_export")) =>
                {
                    let parent_channel = file.module.split('/').map(str::to_owned).collect();
                    re_exports.insert(it.ident.as_ref().unwrap().to_string(), parent_channel);
                }
                _ => {}
            }
        }
        for path in exported.into_iter().filter_map(own) {
            re_exports.insert(format!("{}/{}", file.module, path.last().unwrap()), path);
        }
        imports.insert(&file.module, used.into_iter().chain(paths_in_code(file)).filter_map(own).collect());
    }
    let resolve = |(module, paths): (&str, Vec<ModulePath>)| {
        let parent_channels = paths.iter().filter_map(|path| parent_channel(path, &modules, &re_exports));
        (module.to_owned(), parent_channels.filter(|parent_channel| parent_channel != module).collect())
    };
    imports.into_iter().map(resolve).collect()
}

fn flatten(tree: &UseTree, prefix: ModulePath, paths: &mut Vec<ModulePath>) {
    let with = |name: &syn::Ident| [prefix.clone(), vec![name.to_string()]].concat();
    match tree {
        UseTree::Path(it) => flatten(&it.tree, with(&it.ident), paths),
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            paths.push(with(ident))
        }
        UseTree::Glob(_) => paths.push(prefix),
        UseTree::Group(group) => group.items.iter().for_each(|tree| flatten(tree, prefix.clone(), paths)),
    }
}

/// Every `a::b::c` outside `use` items and macros' definitions.
fn paths_in_code(file: &SourceFile) -> Vec<ModulePath> {
    let mut paths: Vec<ModulePath> = Vec::new();
    for tokens in file.token_lists() {
        let mut is_skipping = false;
        for (at, token) in tokens.iter().enumerate() {
            let follows = |wanted| at > 0 && is_punct(&tokens[at - 1], wanted);
            match token {
                TokenTree::Ident(word) if word == "use" || word == "in" || follows('$') => is_skipping = true,
                _ if is_punct(token, ';') => is_skipping = false,
                TokenTree::Ident(word) if !is_skipping => match paths.last_mut() {
                    Some(path) if follows(':') && at > 2 && is_punct(&tokens[at - 2], ':') => {
                        path.push(word.to_string())
                    }
                    _ => paths.push(vec![word.to_string()]),
                },
                _ => {}
            }
        }
    }
    paths.retain(|path| path.len() > 1);
    paths
}

/// None for a path into another crate, or through a name that the file has imported already.
fn absolute(file: &SourceFile, modules: &BTreeSet<&str>, path: &[String]) -> Option<ModulePath> {
    let mut whole: ModulePath =
        file.module.split('/').filter(|part| *part != "lib").map(str::to_owned).collect();
    let is_child = modules.contains(&*[&whole[..], &path[..1]].concat().join("/"));
    if !(is_child || matches!(&*path[0], "crate" | "super" | "self")) {
        return None;
    }
    for part in path {
        match &**part {
            "crate" => whole.clear(),
            "super" => drop(whole.pop()),
            "self" => {}
            _ => whole.push(part.clone()),
        }
    }
    Some(whole)
}

fn parent_channel(
    path: &[String],
    modules: &BTreeSet<&str>,
    re_exports: &BTreeMap<String, ModulePath>,
) -> Option<String> {
    (1..=path.len()).rev().map(|length| path[..length].join("/")).find_map(|prefix| {
        match re_exports.get(&prefix) {
            _ if modules.contains(&*prefix) => Some(prefix),
            Some(original) => parent_channel(original, modules, re_exports),
            None => None,
        }
    })
}
