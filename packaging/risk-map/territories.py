"""Which countries and provinces make up each territory, and which territories are neighbours."""

# In the order of the rules, each with its whole countries.
COUNTRIES = {
    "alaska": "",
    "northwest-territory": "",
    "greenland": "GL",
    "alberta": "",
    "ontario": "",
    "quebec": "",
    "western-united-states": "",
    "eastern-united-states": "",
    "central-america": "MX GT BZ HN SV NI CR PA CU HT DO",
    "venezuela": "CO VE GY SR",
    "brazil": "BR",
    "peru": "PE BO EC PY",
    "argentina": "AR CL UY",
    "iceland": "IS",
    "scandinavia": "NO SE FI",
    "ukraine": "EE LV LT BY UA MD GE AM AZ",
    "great-britain": "GB IE",
    "northern-europe": "DE PL NL BE LU CZ SK DK",
    "western-europe": "FR ES PT AD",
    "southern-europe": "IT CH AT HU SI HR BA RS ME XK MK AL GR BG RO",
    "north-africa": "MA EH DZ TN MR ML NE TD SN GM GW GN SL LR CI BF GH TG BJ NG",
    "egypt": "EG LY",
    "east-africa": "SD SS ET ER DJ SO KE UG TZ RW BI",
    "congo": "CM CF GA CG CD GQ",
    "south-africa": "AO ZM MW MZ ZW NA BW ZA LS SZ",
    "madagascar": "MG",
    "ural": "",
    "siberia": "",
    "yakutsk": "",
    "kamchatka": "",
    "irkutsk": "",
    "mongolia": "MN KP KR",
    "japan": "JP",
    "afghanistan": "KZ UZ TM KG TJ AF",
    "china": "CN TW",
    "middle-east": "TR SY LB IL PS JO IQ IR SA YE OM AE QA KW",
    "india": "PK IN NP BT BD LK",
    "siam": "MM TH LA KH VN MY",
    "indonesia": "ID PH BN TL",
    "new-guinea": "PG",
    "western-australia": "",
    "eastern-australia": "AU",
}
NAMES = list(COUNTRIES)

PROVINCES = {
    "alaska": "Alaska",
    "northwest-territory": "Yukon,Northwest Territories,Nunavut",
    "alberta": "British Columbia,Alberta,Saskatchewan",
    "ontario": "Manitoba,Ontario",
    "western-united-states": "Nebraska,Kansas",
    "ural": "Yamal-Nenets,Khanty-Mansiy,Sverdlovsk,Tyumen',Kurgan,Chelyabinsk,Omsk,"
    "Novosibirsk,Altay",
    "siberia": "Krasnoyarsk,Tomsk,Kemerovo,Khakass,Tuva,Gorno-Altay",
    "yakutsk": "Sakha (Yakutia)",
    "kamchatka": "Chukchi Autonomous Okrug,Kamchatka,Maga Buryatdan,Khabarovsk,Primor'ye,"
    "Yevrey,Sakhalin",
    "irkutsk": "Irkutsk,Buryat,Chita,Amur",
    "mongolia": "Heilongjiang,Jilin,Liaoning,Inner Mongol",
}

BORDERS = """0:1,3,29 1:2,3,4 2:4,5,13 3:4,6 4:5,6,7 5:7 6:7,8 7:8 8:9 9:10,11 10:11,12,20 11:12
13:14,16 14:15,16,17 15:17,19,26,33,35 16:17,18 17:18,19 18:19,20 19:20,21,35 20:21,22,23 21:22,35
22:23,24,25,35 23:24 24:25 26:27,33,34 27:28,30,31,34 28:29,30 29:30,31,32 30:31 31:32,34
33:34,35,36 34:36,37 35:36 36:37 37:38 38:39,40 39:40,41 40:41"""
NEIGHBOURS = {
    (int(entry.split(":")[0]), int(other))
    for entry in BORDERS.split()
    for other in entry.split(":")[1].split(",")
}

# The first territory of each continent.
CONTINENT_STARTS = [0, 9, 13, 20, 26, 38]


def territory_of(country: str, province: str, lon: float, lat: float) -> str | None:
    """Where a piece of a province belongs; None for what the map leaves out."""
    if country in ("US", "CA", "RU", "CN"):
        for name, provinces in PROVINCES.items():
            if province in provinces.split(","):
                return name
    regrouped = [
        (country == "US" and lon < -140, None),
        (country == "US" and lon < -100, "western-united-states"),
        (country == "US", "eastern-united-states"),
        (country == "CA", "quebec"),
        (country == "RU", "ukraine"),
        (country == "NO" and lat > 73, None),
        (-56 < lon < -50 and 1 < lat < 7 and country != "BR", "venezuela"),
        (country == "KZ" and lon > 79 and lat > 47, "ural"),
        (country == "MN" and lon < 94, "siberia"),
        (country == "MY" and lon > 108, "indonesia"),
        (country == "ID" and lon > 130.5, "new-guinea"),
        (country == "AU" and lon < 137, "western-australia"),
        (country == "FR" and lat < 40, None),
        (country == "ES" and lat < 36, None),
    ]
    for applies, name in regrouped:
        if applies:
            return name
    return next((name for name, codes in COUNTRIES.items() if country in codes.split()), None)
