// Compiled by whichever build links the library, since only that build knows where the data lies.
namespace gamenight::platform {

const char* fallback_folder() {
    return GAMENIGHT_FALLBACK_FOLDER;
}

}  // namespace gamenight::platform
