import EaselArguments

/// `easel completions`: prints a script that teaches a shell the commands and their options.
struct CompletionsCommand: Command {
  static let name: String = "completions"
  static let operands: String = "bash|zsh|fish"
  static let summary: String = "Print a shell's completions. An installed easel already has them."
  static let options: [Option] = []
  static let examples: [String] = ["completions fish > ~/.config/fish/completions/easel.fish"]

  static func run(_ arguments: Arguments, console: Console) throws {
    switch arguments.operands {
    case ["bash"]: console.output(bash)
    case ["zsh"]: console.output(zsh)
    case ["fish"]: console.output(fish)
    default: throw UsageError("name one shell: bash, zsh or fish")
    }
  }

  private static var firstWords: String {
    Easel.commands.map { $0.name }.filter { !$0.contains(" ") }.joined(separator: " ")
  }

  /// The values that an option lists, as in `light|dark`.
  private static func choices(of option: Option) -> [Substring] {
    option.value.flatMap { $0 == $0.lowercased() ? $0.split(separator: "|") : nil } ?? []
  }

  /// Shell code that sets `offer` from `typed`, the words after `easel`; `before`, the last whole
  /// word; and `current`. Where it offers nothing, files are completed.
  private static var offering: String {
    let listed = Set(
      Easel.commands.flatMap { $0.options }.filter { !choices(of: $0).isEmpty }.map {
        "    \($0.names.last ?? "")) offer='\(choices(of: $0).joined(separator: " "))' ;;"
      })
    let flags = Easel.commands.reversed().map {
      "    '\($0.name) '*) offer='\(($0.options.flatMap(\.names) + ["--help"]).joined(separator: " "))' ;;"
    }
    return """
        local offer=
        case "$before" in
          "$program") offer='\(firstWords) --help --version' ;;
          completions) offer='bash zsh fish' ;;
      \(listed.sorted().joined(separator: "\n"))
        esac
        [ -n "$offer" ] || [ "${current:0:1}" != - ] || case "$typed" in
      \(flags.joined(separator: "\n"))
        esac
      """
  }

  private static var bash: String {
    """
    _easel() {
      local program=$1 current=$2 before=$3 typed="${COMP_WORDS[*]:1}"
    \(offering)
      COMPREPLY=($(compgen -W "$offer" -- "$current"))
    }
    complete -o default -F _easel easel
    """
  }

  private static var zsh: String {
    """
    #compdef easel
    _easel() {
      local program=$words[1] current=$words[CURRENT] before=$words[CURRENT-1] typed="${words[2,-1]}"
    \(offering)
      if [ -n "$offer" ]; then compadd -- ${=offer}; else _files; fi
    }
    _easel "$@"
    """
  }

  private static var fish: String {
    let lines = Easel.commands.flatMap { command in
      command.options.map { option in
        let spellings = option.names.map {
          $0.hasPrefix("--") ? "-l \($0.dropFirst(2))" : "-s \($0.dropFirst())"
        }.joined(separator: " ")
        let value =
          option.value == nil
          ? ""
          : choices(of: option).isEmpty
            ? " -r" : " -x -a '\(choices(of: option).joined(separator: " "))'"
        return
          "complete -c easel -n '__fish_seen_subcommand_from \(command.nameWords.last ?? "")' \(spellings)\(value) -d '\(option.help.replacing("'", with: "\\'"))'"
      }
    }
    return (["complete -c easel -n __fish_use_subcommand -f -a '\(firstWords)'"] + lines).joined(
      separator: "\n")
  }
}
