# Invented reports, and model-labelled parts of a request for each. A part under `addressed` avoids the report's own
# words. One under `left_out` belongs to the same topic. They were written after the method and its bar were chosen.
- report: |
    The town's library was visited 212,000 times last year, a tenth more than the year before.

    Most of the new borrowers are under eighteen, and come after school.

    The roof leaks over the reading room, and mending it would take a whole summer.

    The council pays four fifths of the bills, and the rest comes from fines and gifts.

    Nine people work there, and two of them retire next spring.

    Loans of e-books have doubled since the app was launched.

    The doors close at five, which commuters call too early.
  addressed:
    - footfall trends
    - the age of users
    - the condition of the building
    - sources of funding
    - staffing
    - digital lending
    - opening hours
  left_out:
    - wheelchair access
    - protection of personal data
    - ties with universities
    - the archive of local history
    - car parking
    - theft
    - foreign languages
- report: |
    The orchard picked 340 tonnes of apples, its largest crop in a decade.

    A late frost in April killed the blossom on the lower slope.

    Codling moth was kept down with traps, so nothing had to be sprayed.

    Supermarkets took two thirds of the fruit, and a cider maker took the rest.

    Pickers are hard to find, and their wages rose by a fifth.

    Drip lines now feed each tree from a pond, which ran dry in August.

    After all bills were paid, the owners kept 18,000 crowns.
  addressed:
    - harvest volumes
    - weather damage
    - pest control
    - sales channels
    - seasonal labour
    - irrigation
    - profitability
  left_out:
    - soil fertility
    - cold storage
    - export tariffs
    - government subsidies
    - tractors
    - new varieties
    - packaging waste
- report: |
    The clinic began to see patients by video in March, and now holds a third of its visits that way.

    People get a slot within two days, where it used to take nine.

    Eight in ten said that they would gladly do it again.

    Many of those over seventy could not get the camera to work.

    Insurers pay the same for a call as for a visit in person.

    Doctors missed two skin cancers that they would have seen in the room.

    Calls are encrypted, and none is recorded.
  addressed:
    - uptake of telemedicine
    - waiting times
    - satisfaction
    - barriers for the elderly
    - reimbursement
    - diagnostic errors
    - privacy
  left_out:
    - training of nurses
    - prescriptions
    - interpreters
    - mental health
    - licences across borders
    - emissions from travel
    - choice of software vendor
