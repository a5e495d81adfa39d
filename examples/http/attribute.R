# Attribute a folder's texts through the JSON API. Usage: Rscript attribute.R ADDRESS FOLDER
#
# ADDRESS is the line that `stylopress serve` prints. FOLDER has known/AUTHOR/*.txt and unknown/*.txt.
# It needs the packages curl and jsonlite.
arguments <- commandArgs(trailingOnly = TRUE)
address <- strsplit(arguments[1], "/?token=", fixed = TRUE)[[1]]

ask <- function(method, path, body = NULL) {
  handle <- curl::new_handle(customrequest = method, noproxy = "*") # The texts must not go through a proxy.
  curl::handle_setheaders(handle, Authorization = paste("Bearer", address[2]), "Content-Type" = "application/json")
  if (!is.null(body)) curl::handle_setopt(handle, postfields = charToRaw(jsonlite::toJSON(body, auto_unbox = TRUE)))
  response <- curl::curl_fetch_memory(paste0(address[1], "/api/", path), handle)
  answer <- if (length(response$content)) jsonlite::fromJSON(rawToChar(response$content))
  if (response$status_code >= 400) stop(answer$error)
  invisible(answer)
}

read_texts <- function(files) {
  vapply(files, \(file) paste0(readLines(file, encoding = "UTF-8"), "\n", collapse = ""), "", USE.NAMES = FALSE)
}
files <- Sys.glob(file.path(arguments[2], "known/*/*.txt"))
known <- data.frame(author = basename(dirname(files)), text = read_texts(files))
files <- Sys.glob(file.path(arguments[2], "unknown/*.txt"))
unknown <- data.frame(id = basename(files), text = read_texts(files))

# The results come as a data frame, with a row for each text.
results <- ask("POST", "attribute", list(known = known, unknown = unknown))$results
writeLines(with(results, sprintf("%s %s %.2f", document, ifelse(is.na(author), outcome, author), probability)))

# For many queries, have the candidates learnt once.
kept <- paste0("candidates/", ask("POST", "candidates", list(known = known, options = list("closed-set" = TRUE)))$id)
verdict <- ask("POST", paste0(kept, "/attribute"), list(unknown = unknown[1, ]))$results
writeLines(paste("Asked again:", verdict$document, verdict$author))
ask("DELETE", kept)
