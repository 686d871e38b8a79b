#pragma once

namespace cornice::cli {

/// From now on, the first Ctrl-C only makes `interrupted` true. A second one ends the command.
void catchInterruption();

bool interrupted();

}  // namespace cornice::cli
