// Each script passes the words so far to `oz0 complete`, and evaluates neither them nor the answer. The answer is the
// line `:files`, or else a line for each suggestion: its value, a tab and a description.

const bash = `_oz0() {
  local rest=\${COMP_LINE:0:COMP_POINT} piece value words=()
  # Bash also splits at = and :, so join the pieces that no space parted.
  for piece in "\${COMP_WORDS[@]:0:COMP_CWORD+1}"; do
    [[ \${#words[@]} == 0 || $rest == [[:space:]]* ]] && words+=("")
    words[\${#words[@]}-1]+=$piece
    rest=\${rest#*"$piece"}
  done
  local kept=\${words[\${#words[@]}-1]%"$2"}
  COMPREPLY=()
  while IFS=$'\\t' read -r value piece; do
    case $value in
      :files) compopt -o default ;;
      *) COMPREPLY+=("\${value#"$kept"}") ;;
    esac
  done < <(command oz0 complete -- "\${words[@]:1}" 2>/dev/null)
  [[ \${COMPREPLY[*]} != */ ]] || compopt -o nospace
}
complete -F _oz0 oz0
`;

const zsh = `#compdef oz0
_oz0() {
  local value description
  local -a whole partial
  command oz0 complete -- "\${(@Q)words[2,CURRENT]}" 2>/dev/null | while IFS=$'\\t' read -r value description; do
    case $value in
      :files) compset -P '--*='; _files; return ;;
      */) partial+=("\${value//:/\\\\:}") ;;
      *) whole+=("\${value//:/\\\\:}\${description:+:$description}") ;;
    esac
  done
  _describe -V oz0 whole -- partial -S ''
}
if [[ $funcstack[1] == _oz0 ]]; then _oz0; else compdef _oz0 oz0; fi
`;

const fish = `function __oz0_complete
  set -l typed (commandline -ct)
  set -l answer (command oz0 complete -- (commandline -opc)[2..] "$typed" 2>/dev/null)
  if test "$answer" = :files
    set -l flag (string match -r -- '^--[a-z-]+=' "$typed")
    __fish_complete_path (string replace -- "$flag" '' "$typed") | string replace -r -- '^' "$flag"
  else
    string join \\n -- $answer
  end
end
complete --command oz0 --no-files --keep-order --arguments '(__oz0_complete)'
`;

export const scripts = { bash, zsh, fish };
export type Shell = keyof typeof scripts;
