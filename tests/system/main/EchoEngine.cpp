// Answers each line with itself, in the system's own line ends.
#include <iostream>
#include <string>

int main()
{
    for (std::string line; std::getline(std::cin, line) && line != "quit";)
        std::cout << "echo " << line << '\n' << std::flush;
}
