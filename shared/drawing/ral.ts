import type { RalColour } from './ral-search.ts';

// Number, screen colour and Dutch name. The screen colours are approximations, all but 6039 from the `ral-colors`
// package (MIT, © 2022 Ibon Eskudero).
const GROUPS = {
  'Geel en beige': `
    1000 cdba88 Groenbeige, 1001 d0b084 Beige, 1002 d2aa6d Zandgeel,
    1003 f9a800 Signaalgeel, 1004 e49e00 Goudgeel, 1005 cb8e00 Honinggeel,
    1006 e29000 Maïsgeel, 1007 e88c00 Narcissengeel, 1011 af804f Bruinbeige,
    1012 ddaf27 Citroengeel, 1013 e3d9c6 Parelwit, 1014 ddc49a Ivoorkleurig,
    1015 e6d2b5 Licht ivoorkleurig, 1016 f1dd38 Zwavelgeel, 1017 f6a950 Saffraangeel,
    1018 faca30 Zinkgeel, 1019 a48f7a Grijsbeige, 1020 a08f65 Olijfgeel,
    1021 f6b600 Koolzaadgeel, 1023 f7b500 Verkeersgeel, 1024 ba8f4c Okergeel,
    1026 ffff00 Briljantgeel, 1027 a77f0e Kerriegeel, 1028 ff9b00 Meloengeel,
    1032 e2a300 Bremgeel, 1033 f99a1c Dahliageel, 1034 eb9c52 Pastelgeel,
    1035 908370 Parelmoer beige, 1036 80643f Parelmoer goud, 1037 f09200 Zonnegeel`,
  Oranje: `
    2000 dd7907 Geeloranje, 2001 be4e20 Roodoranje, 2002 c63927 Vermiljoen,
    2003 fa842b Pasteloranje, 2004 e75b12 Zuiver oranje, 2005 ff2300 Briljantoranje,
    2007 ffa421 Briljant lichtoranje, 2008 f3752c Licht roodoranje, 2009 e15501 Verkeersoranje,
    2010 d4652f Signaaloranje, 2011 ec7c25 Dieporanje, 2012 db6a50 Zalmoranje,
    2013 954527 Parelmoer oranje, 2017 fa4402 RAL oranje`,
  Rood: `
    3000 ab2524 Vuurrood, 3001 a02128 Signaalrood, 3002 a1232b Karmijnrood,
    3003 8d1d2c Robijnrood, 3004 701f29 Purperrood, 3005 5e2028 Wijnrood,
    3007 402225 Zwartrood, 3009 703731 Oxiderood, 3011 7e292c Bruinrood,
    3012 cb8d73 Beigerood, 3013 9c322e Tomaatrood, 3014 d47479 Oudroze,
    3015 e1a6ad Lichtroze, 3016 ac4034 Koraalrood, 3017 d3545f Bleekrood,
    3018 d14152 Aardbeirood, 3020 c1121c Verkeersrood, 3022 d56d56 Zalmrood,
    3024 f70000 Briljantrood, 3026 ff0000 Briljant lichtrood, 3027 b42041 Framboosrood,
    3028 e72512 Zuiver rood, 3031 ac323b Oriëntrood, 3032 711521 Parelmoer donkerrood,
    3033 b24c43 Parelmoer lichtrood`,
  Paars: `
    4001 8a5a83 Roodlila, 4002 933d50 Roodpaars, 4003 d15b8f Heidepaars,
    4004 691639 Bordeauxpaars, 4005 83639d Blauwlila, 4006 992572 Verkeerspurper,
    4007 4a203b Purperviolet, 4008 904684 Signaalviolet, 4009 a38995 Pastelviolet,
    4010 c63678 Telemagenta, 4011 8773a1 Parelmoer donkerviolet, 4012 6b6880 Parelmoer lichtviolet`,
  Blauw: `
    5000 384c70 Paarsblauw, 5001 1f4764 Groenblauw, 5002 2b2c7c Ultramarijnblauw,
    5003 2a3756 Saffierblauw, 5004 1d1f2a Zwartblauw, 5005 154889 Signaalblauw,
    5007 41678d Briljantblauw, 5008 313c48 Grijsblauw, 5009 2e5978 Azuurblauw,
    5010 13447c Gentiaanblauw, 5011 232c3f Staalblauw, 5012 3481b8 Lichtblauw,
    5013 232d53 Kobaltblauw, 5014 6c7c98 Duifblauw, 5015 2874b2 Hemelsblauw,
    5017 0e518d Verkeersblauw, 5018 21888f Turkooisblauw, 5019 1a5784 Capriblauw,
    5020 0b4151 Oceaanblauw, 5021 07737a Waterblauw, 5022 2f2a5a Nachtblauw,
    5023 4d668e Verblauw, 5024 6a93b0 Pastelblauw, 5025 296478 Parelmoer blauw,
    5026 102c54 Parelmoer nachtblauw`,
  Groen: `
    6000 327662 Patinagroen, 6001 28713e Smaragdgroen, 6002 276235 Loofgroen,
    6003 4b573e Olijfgroen, 6004 0e4243 Blauwgroen, 6005 0f4336 Mosgroen,
    6006 40433b Grijs olijfgroen, 6007 283424 Flessengroen, 6008 35382e Bruingroen,
    6009 26392f Dennengroen, 6010 3e753b Grasgroen, 6011 68825b Resedagroen,
    6012 31403d Zwartgroen, 6013 797c5a Rietgroen, 6014 444337 Geel olijfgroen,
    6015 3d403a Zwart olijfgroen, 6016 026a52 Turkooisgroen, 6017 468641 Meigroen,
    6018 48a43f Geelgroen, 6019 b7d9b1 Witgroen, 6020 354733 Chroomoxidegroen,
    6021 86a47c Bleekgroen, 6022 3e3c32 Bruin olijfgroen, 6024 008754 Verkeersgroen,
    6025 53753c Varengroen, 6026 005d52 Opaalgroen, 6027 81c0bb Lichtgroen,
    6028 2d5546 Pijnboomgroen, 6029 007243 Mintgroen, 6032 0f8558 Signaalgroen,
    6033 478a84 Mintturquoise, 6034 7fb0b2 Pastelturquoise, 6035 1b542c Parelmoer donkergroen,
    6036 005d4c Parelmoer lichtgroen, 6037 25e712 Zuiver groen, 6038 00f700 Briljantgroen,
    6039 b3c43e Vezelgroen`,
  Grijs: `
    7000 7e8b92 Pelsgrijs, 7001 8f999f Zilvergrijs, 7002 817f68 Olijfgrijs,
    7003 7a7b6d Mosgrijs, 7004 9ea0a1 Signaalgrijs, 7005 6b716f Muisgrijs,
    7006 756f61 Beigegrijs, 7008 746643 Kakigrijs, 7009 5b6259 Groengrijs,
    7010 575d57 Zeildoekgrijs, 7011 555d61 IJzergrijs, 7012 596163 Basaltgrijs,
    7013 555548 Bruingrijs, 7015 51565c Leigrijs, 7016 373f43 Antracietgrijs,
    7021 2e3234 Zwartgrijs, 7022 4b4d46 Ombergrijs, 7023 818479 Betongrijs,
    7024 474a50 Grafietgrijs, 7026 374447 Granietgrijs, 7030 939388 Steengrijs,
    7031 5d6970 Blauwgrijs, 7032 b9b9a8 Kiezelgrijs, 7033 818979 Cementgrijs,
    7034 939176 Geelgrijs, 7035 cbd0cc Lichtgrijs, 7036 9a9697 Platinagrijs,
    7037 7c7f7e Stofgrijs, 7038 b4b8b0 Agaatgrijs, 7039 6b695f Kwartsgrijs,
    7040 9da3a6 Venstergrijs, 7042 8f9695 Verkeersgrijs A, 7043 4e5451 Verkeersgrijs B,
    7044 bdbdb2 Zijdegrijs, 7045 91969a Telegrijs 1, 7046 82898e Telegrijs 2,
    7047 cfd0cf Telegrijs 4, 7048 888175 Parelmoer muisgrijs`,
  Bruin: `
    8000 887142 Groenbruin, 8001 9c6b30 Okerbruin, 8002 7b5141 Signaalbruin,
    8003 80542f Leembruin, 8004 8f4e35 Koperbruin, 8007 6f4a2f Reebruin,
    8008 6f4f28 Olijfbruin, 8011 5a3a29 Notenbruin, 8012 673831 Roodbruin,
    8014 49392d Sepiabruin, 8015 633a34 Kastanjebruin, 8016 4c2f26 Mahoniebruin,
    8017 44322d Chocoladebruin, 8019 3f3a3a Grijsbruin, 8022 211f20 Zwartbruin,
    8023 a65e2f Oranjebruin, 8024 79553c Beigebruin, 8025 755c49 Bleekbruin,
    8028 4e3b2b Terrabruin, 8029 773c27 Parelmoer koper`,
  'Wit en zwart': `
    9001 efebdc Crèmewit, 9002 ddded4 Grijswit, 9003 f4f8f4 Signaalwit,
    9004 2e3032 Signaalzwart, 9005 0a0a0d Gitzwart, 9006 a5a8a6 Blank aluminium,
    9007 8f8f8c Grijs aluminium, 9010 f7f9ef Zuiver wit, 9011 292c2f Grafietzwart,
    9012 fffde6 Cleanroomwit, 9016 f7fbf5 Verkeerswit, 9017 2a2d2f Verkeerszwart,
    9018 cfd3cd Papyruswit, 9022 9c9c9c Parelmoer lichtgrijs, 9023 7e8182 Parelmoer donkergrijs`,
};

/** RAL Classic, by number. Browsers fetch it from the server when they need it: keep it out of the widget's bundle. */
export const RAL_COLOURS: RalColour[] = Object.entries(GROUPS).flatMap(([group, colours]) =>
  colours.split(',').map((colour) => {
    const [code = '', hex, ...name] = colour.trim().split(' ');
    return { code, hex: `#${hex}`, name: name.join(' '), group };
  }),
);

const byCode = new Map(RAL_COLOURS.map((colour) => [colour.code, colour]));

export function ralHex(code: string): string | undefined {
  return byCode.get(code)?.hex;
}
