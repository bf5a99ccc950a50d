- name: abdominal pain needing tests
  level: URGENT
  system: abdomen
  ages: [14, 75]
  onset: hours
  pain: [4, 7]
  lay:
    - he has a [bad stomach ache] that is steadily getting worse
    - my [belly hurts] constantly and the painkillers have not touched it
    - he is holding his middle with [abdominal pain] and has [thrown up] twice
    - I have a [sharp pain] low in my abdomen that will not let up
    - his [tummy is tender] when pressed and the [pain] kept him awake
    - there is a [stabbing in my gut] that keeps coming back stronger
    - he came home from work with [strong stomach cramps] and cannot get comfortable
    - I hate to fuss but this [stomach pain] is constant and I have started [vomiting]
    - he has [pain around his navel] that is worse every time he moves
    - my whole [abdomen aches] badly and I cannot face any food
    - he says the left side of his [belly is really sore] and he feels [feverish]
    - never had a [bellyache] like this, it is not easing and I feel [queasy]
    - my [stomach is killing me] and has been hurting without a break
    - he is curled up with a hot water bottle for [nonstop tummy pain]
    - I have [waves of pain] across my lower belly, closer together each time
    - his [guts are in knots] and Tylenol has made no difference
    - a [dull heavy ache] below my waistband keeps building and I feel sick
    - he cannot straighten up properly because his [abdomen is so sore]
    - I get [shooting pains] through my stomach with every step I take
    - he has [griping pains] in his belly that keep making him groan
    - the [left of my tummy] is [painful] all the time and I have chills
    - his [stomach is bloated] and [hurts to touch], though he still passes wind
    - I had to leave my shift because of [bad gut pain]
    - he has [spasms in his stomach] that buscopan has not relieved
    - my [pelvis and belly ache] so much that I cannot sleep
    - he has lost his appetite and the [pain in his middle] is intensifying
    - it feels like someone is [wringing my insides] and it is not passing
    - his [belly pain] is about six out of ten and climbing
    - I thought it was gas but the [abdominal cramping] is stronger and constant now
    - he keeps pacing and rubbing his [aching stomach], and has been [sick]
    - there is a [persistent burning pain] under my belly button with sweats
    - he has a [new pain] in his lower tummy that spreads round his side
    - I cannot bear a seatbelt across my [sore abdomen] and it is worsening
    - he is back because the [stomach pains] got worse after they sent him home
    - I left my shift early because this [ache in my gut] has been building since breakfast, and I can walk but only slowly
    - it began round my navel last night and now the [pain] has settled [low on the right], I couldn't face my toast
    - he has had a [gripping pain] under his right ribs ever since the fish and chips five hours ago, and antacids did nothing
    - my [stomach is paining] continuously since yesterday evening, I took one tablet from the medical shop but it is only increasing
    - he's been on the couch with a heating pad all day, his [lower left belly] is [tender] and he feels a little warm
    - every speed bump on the drive over made my [tummy hurt], it's been getting sorer for ten hours and I'm [queasy]
    - I have [strong pain in belly] from the morning, it not go away after toilet and I [vomited two times]
    - his [guts are killing him] and he's skipped two meals, he's up and chatting but it's definitely worse than at lunchtime
    - he has a steady [pain in his stomach] which is too bad to sleep through
    - I have [lower belly pain] that keeps building and I have [been sick]
  brief:
    - I have a [bad stomach ache]
    - he has [bad belly pain]
    - '[stomach pain] [getting worse]'
    - my [stomach really hurts]
    - his [belly pain] is [getting worse]
    - '[constant stomach pain] for hours'
    - my [stomach pain] [won't go away]
    - his [stomach hurts a lot]
  clinical:
    - '[abd pain]'
    - '[abdominal pain], [vomiting]'
    - '[LUQ pain]'
    - '[lower abdo pain]'
    - '[periumbilical pain]'
    - c/o [diffuse abd pain] w/ [N/V], soft, tender
    - '[generalised abdominal pain], constant, no relief from OTC analgesia'
    - '[abd cramping] worsening, [TTP] lower quadrants, no rebound'
    - '[stomach pain]'
    - '[belly pain]'
    - '[acute abdominal pain]'
    - '[hypogastric pain]'
    - '[abdominal tenderness]'
    - '[left sided abdominal pain]'
    - '[low abd. pain]'
    - '[mid abdominal pain]'
    - '[colicky abdo pain], worsening, needs bloods'
    - '[undifferentiated abd pain], for labs and CT'
    - '[left upper quadrant pain], persistent'
    - '[suprapubic pain], constant, [nausea]'
    - '[abdominal pain] unspecified site, 6/10'
    - return visit, [unresolved stomachache], now worse
    - '[bilateral lower quadrant pain], reduced appetite'
    - '[abdominal spasms], tender on palpation, non-peritonitic'
    - '[abdo pain], [nausea]'
    - pt reports worsening [mid abdominal pain] and [emesis] x2
  extras: [nausea, poor appetite, bloating, tiredness, burping]

- name: mild stomach bug
  level: ROUTINE
  system: abdomen
  ages: [12, 65]
  onset: days
  pain: [0, 3]
  lay:
    - he has a touch of [diarrhea] but is drinking plenty and up and about
    - I have [the runs] after a takeaway, though fluids are staying down fine
    - he [threw up once] and has eaten toast since
    - my [stomach is upset] and I have had a couple of [loose stools]
    - he caught the office [tummy bug] and is already improving
    - I swear this [diarrhoea] will kill me, three trips today, but I am eating normally
    - he feels [a bit queasy] but has not vomited and has no pain
    - came back from holiday with [runny poo], otherwise I feel well
    - his [bowels are loose] since he changed his diet, no blood or fever
    - I had [mild food poisoning] and just feel [slightly nauseous] now
    - he is getting over [stomach flu] and keeps soup and water down
    - I [puked] after lunch and felt much better afterwards
    - I have a [dodgy tummy] after a curry but am drinking normally
    - he has had [the trots] twice and still went to work
    - I got [the squits] at a barbecue and it is already slowing down
    - he [barfed once] and now wants his supper
    - my [stomach is gurgling] with a little [watery poop], no pain or fever
    - he has [Delhi belly], just a few visits a day, and feels fine otherwise
    - something I ate [disagreed with me] but crackers and tea are staying down
    - his [stools are softer] than usual on antibiotics, only twice a day
    - I feel [slightly sick] to my stomach but managed a sandwich
    - he had a [twenty four hour bug] and only needs a note for work
    - Imodium has nearly stopped my [diarrhea] and I am peeing as usual
    - he [chucked up] after a greasy burger and is now watching telly happily
    - I have a [funny tummy] like everyone at home, nothing too bad
    - his [motions are sloppy] but he is sipping Gatorade with no trouble
    - my [nausea] is very mild and ginger ale takes it away
    - he is [a little off colour] with one [runny bowel movement], eating lightly
    - I had [a bout of sickness] but it has stopped and I am hungry
    - he has a [stomach virus] that is on its way out, holding down meals
    - I [hurled] a single time after some old leftovers and feel okay now
    - his [belly is unsettled] from rich food, but he is drinking lots
    - I have [the shits] a bit, no blood, and I feel all right
    - he has [mild gastro] and asks which rehydration drink to buy
    - I've had a [dodgy tummy] since the work barbecue, three trips to the loo today, but tea and crackers are going down nicely
    - he [threw up once] last night and is now on the couch with a Gatorade asking what's for lunch
    - I am having [loose motions] two times since morning after eating outside, taking ORS and passing urine normally, went to office also
    - I'm a bit worried about these [runny poos], though there's no blood, no fever and I'm drinking glass after glass without trouble
    - his [stomach is gurgling] and he has been a bit [queasy] since the bug went round the house, still managed soup and a walk
    - I swear that gas station burrito tried to murder me, had [the trots] twice but I'm already hungry again and drinking fine
    - my [toilet is little watery] from yesterday, I can eat the rice and drink the water, no strong pain in belly
    - he had [the squits] overnight and I panicked about dehydration, but he's weeing plenty, drinking loads and out washing the car
    - he has [mild diarrhoea] and a [gurgling stomach] but is drinking normally
    - I have a [dodgy tummy] with some [watery poop], still eating and drinking
  brief:
    - I have [diarrhea]
    - he has an [upset stomach]
    - '[mild stomach bug]'
    - I [threw up once]
    - he has [the runs]
    - '[a bit queasy]'
    - got a slight [tummy bug]
    - he has [mild diarrhea]
  clinical:
    - '[mild diarrhea]'
    - '[loose stools], well hydrated'
    - '[nausea] only'
    - '[D&V], resolving'
    - '[mild gastroenteritis]'
    - '[vomited] x1, now tolerating PO, abd soft'
    - '[diarrhoea] x3, non-bloody, afebrile, drinking well'
    - '[mild N/V/D], sick contacts, MMM, looks well'
    - '[mild nausea]'
    - '[simple diarrhoea]'
    - '[upset stomach], minor'
    - '[viral enteritis], mild'
    - '[resolved vomiting]'
    - '[traveler''s diarrhea], mild'
    - '[single emesis], well'
    - '[stomach flu], improving'
    - '[self-limiting gastro], euvolaemic, no pain'
    - '[watery stool] x2, good oral intake'
    - '[mild AGE], passed PO challenge'
    - '[queasiness] after meal, no emesis, ambulatory'
    - '[foodborne illness], recovering, wants work note'
    - '[soft frequent BMs], no dehydration'
    - '[dietary indiscretion], brief nausea, benign abdomen'
    - '[minor GI upset], voiding normally, apyrexial'
    - '[upset stomach], tolerating fluids'
    - few [watery stools] after travel, no pain, eating normally
  extras: [gas, gurgling stomach, tiredness, mild cramps, smaller appetite]

- name: vomiting blood
  level: EMERGENCY
  system: abdomen
  ages: [22, 92]
  onset: minutes
  pain: [0, 6]
  vitals: [tachycardia, hypotension]
  lay:
    - he is [vomiting blood] and it has half filled the sink
    - I just [threw up blood], bright red with [clots] in it
    - his [vomit] looks like [coffee grounds] and he is very pale
    - probably nothing but I have [brought up blood] three times and feel [woozy]
    - he has cirrhosis and has started [puking blood]
    - I take warfarin and there is lots of [blood in my vomit]
    - he retched and [dark blood] came [gushing from his mouth]
    - I keep being sick and it is [black grainy stuff] like [old blood]
    - his [ulcer is bleeding] again and he is [spewing red]
    - I [vomited blood], about a mugful, and [nearly passed out]
    - he says he is fine but the bucket is full of [bloody vomit]
    - every time I heave, [fresh blood] comes up from my stomach
    - he [was sick] and it was nearly all [blood]
    - I am [throwing up clots] that look like pieces of liver
    - his [puke is black] and gritty like wet soil
    - I [barfed up blood] all over the bathroom floor
    - he has [veins in his gullet] that have [burst] and blood keeps coming up
    - my [sick was crimson] and tasted of metal, and I feel [shaky]
    - after a drinking binge he is [heaving up blood] by the cupful
    - I take naproxen daily and just [vomited dark red] liquid twice
    - he [chucked up] about a pint of [blood] into a bowl
    - what I [vomited] looks like [used coffee granules] and my legs are giving way
    - he is [bleeding from his stomach] and it comes out when he retches
    - I had an endoscopy and now I am [bringing up blood] repeatedly
    - his pillow and sheets are covered in [vomited blood]
    - my [throw-up is maroon] with jelly-like lumps and I am [sweating]
    - he [projectile vomited blood] and slid down the wall
    - I keep [regurgitating mouthfuls of blood] and my heart is pounding
    - he has stomach cancer and is [sicking up blood]
    - I have not eaten anything red but my [vomit is scarlet], lots of it
    - his [vomit is like tar] and so are his stools
    - my varices were banded and now I am [hurling blood] again
    - he is calm but has [vomited bright blood] into two carrier bags
    - I retched so hard something tore and [blood keeps coming up]
    - I ran to the loo thinking it was the curry, but what came up was [pure blood] and there's more coming
    - he's hunched over a bucket in the garage [heaving up red] with lumps like liver in it, please tell me what to do
    - sorry to trouble you, I've been [sick three times] and it looks like [coffee grounds], and I go a bit swimmy on standing
    - since morning he is having [blood vomitings], nearly two glasses full, and now he cannot get up from the cot
    - I [puked] in the parking lot and it's all [dark blood], like a soda can's worth, and my legs are jelly
    - he says it's only his ulcer playing up, but he has [brought up blood] twice and soaked a bath towel
    - from my stomach is coming [much blood] by the mouth when I [vomit], the floor of bathroom is all red
    - I'd rather not make a fuss, though I did [spew a bowlful] of [blood] after supper and feel rather clammy
    - '[pukin blood] loads of it'
    - he [vomitting blud] bowl full
    - '[sick like coffee grounds]... [faint]'
    - '[throwing up clots] wont stop'
    - he [spewin red] [gone wite]
    - he has been [throwing up blood] and looks [white and sweaty]
    - I am [being sick with blood] in it, a lot, and feel [faint]
  brief:
    - I'm [vomiting blood]
    - he is [throwing up blood]
    - '[puking blood]'
    - I [threw up blood]
    - his [vomit] is [full of blood]
    - '[vomiting] [lots of blood]'
    - he just [vomited blood]
    - I keep [throwing up blood]
  clinical:
    - '[hematemesis]'
    - '[vomiting blood]'
    - '[UGIB]'
    - '[coffee ground emesis]'
    - '[upper GI bleed]'
    - '[haematemesis] x3, known varices, [pale]'
    - '[bloody emesis] on apixaban, [lightheaded], cool peripheries'
    - ETOH cirrhosis, suspected [variceal bleed], [frank blood] vomited
    - '[upper gastrointestinal hemorrhage]'
    - '[blood in vomit]'
    - '[bleeding esophageal varices]'
    - '[bleeding peptic ulcer]'
    - '[gastric haemorrhage]'
    - '[bloody vomitus]'
    - '[coffee-ground vomiting]'
    - '[UGI bleeding]'
    - '[Mallory-Weiss tear], ongoing [hematemesis]'
    - '[BRB emesis] approx 500 mL'
    - '[duodenal ulcer bleed], [shocked]'
    - portal hypertension, [vomiting clots]
    - '[black emesis], [orthostatic], on aspirin'
    - '[rebleed] post variceal banding'
    - '[fresh blood] via NG tube, [tachycardic]'
    - '[Dieulafoy bleed], needs immediate OGD'
    - '[hematemesis], [dizziness]'
    - large volume [blood in vomit], hx PUD, [diaphoretic]
  extras: [dizziness, pale skin, weakness, nausea, cold sweat]

- name: bleeding from the bowel
  level: EMERGENCY
  system: abdomen
  ages: [35, 95]
  onset: hours
  vitals: [tachycardia, hypotension]
  lay:
    - his stools are [black and tarry] and he is [dizzy] when he stands
    - I keep [passing blood] from my back passage, whole bowlfuls with [clots]
    - he is [bleeding heavily] from his [rectum] and it will not stop
    - my [poo is jet black] and sticky and I feel [weak as water]
    - he is on blood thinners and the toilet is [full of blood] after each bowel movement
    - no pain at all, only [maroon stools] again and again and I feel [faint]
    - he has [blood pouring] out of his bottom and has gone [grey]
    - since my colonoscopy I have been [pooping pure blood] in large amounts
    - his [poop looks like tar] and he is [white as a sheet]
    - I have [rectal bleeding] that soaked through my trousers onto the chair
    - he [nearly collapsed] on the toilet after a big [bloody bowel movement]
    - sorry to bother you, my [motions are black] like treacle and I am [lightheaded]
    - he went to poo and [only blood came out], cups of it
    - my [stool is pitch black], shiny and foul, and I am [short of breath]
    - he is [hemorrhaging] from his [anus] and the pads are drenched
    - I have [diarrhea that is blood], five times now, and the [room spins]
    - his incontinence pad is full of [dark red clots] from his bowel
    - there is [blood running] down my legs from my [bum]
    - he is passing [stuff like engine oil] from behind and is [clammy]
    - my stoma bag keeps [filling with blood] as fast as I empty it
    - he [fainted] in the bathroom and the pan was [full of blood]
    - I had a polyp removed and now [blood gushes] from my butt
    - his [bowel movements are purple] like blackberry jam and he can barely stand
    - I am [losing lots of blood] rectally and my heart is thumping
    - he has diverticular disease and is [bleeding nonstop] from the rear end
    - my number twos are [coal black] and gluey and I keep [seeing stars]
    - he is [pooing blood clots] the size of golf balls
    - since my pile surgery I am [bleeding like a tap] from behind
    - his [faeces are inky] and smell of old blood, and he looks [ghostly]
    - I thought it was wind but a [flood of blood] came out
    - he has [burgundy stools] every hour and is [cold and sweaty]
    - I take ibuprofen daily and now have [sticky black diarrhoea] and [palpitations]
    - he is [bleeding from his intestines] again and needed transfusions last time
    - my commode was [deep in blood] after I opened my bowels
    - I thought it was diarrhoea but the pan is [full of blood], fourth time since supper, and I had to [crawl] back to bed
    - sorry to be a nuisance, my motions have been [like sticky tar] since yesterday and I rather [keeled over] on the landing just now
    - he is passing [maroon loose motions] again and again since morning and now his body is [cold and sweating]
    - please help there's [blood pouring] out of his bottom, it's soaked through his trousers and the armchair and he's [gone grey]
    - I keep pooping [big dark clots] like pieces of liver and the bathroom [spins] whenever I try to get off the toilet
    - he says it's only piles, but he's lost about [a pint of blood] down the loo and looks [white as paper]
    - from my behind is coming [much red blood], three towels already are wet and my [legs don't hold me]
    - he had a polyp removed last week and tonight he's [gushing blood] from the rectum and [nearly passed out] in the hallway
    - '[toilet full of blood] [dizzy]'
    - '[black tar poo] [nearly faintd]'
    - he [bleedin from bum] pourin out
    - '[pooing clots]... again... [cant stand]'
    - '[bloody diarea] pure red [passin out]'
    - he is passing [large blood clots] from his bowel and feels [shaky]
    - I have [tarry black stools] and can [barely stand] up
  brief:
    - I'm [pooping lots of blood]
    - he has [heavy rectal bleeding]
    - '[black poo] and [feeling faint]'
    - my [bottom won't stop bleeding]
    - he [pooped blood] and [collapsed]
    - '[blood pouring] from the [bottom]'
    - I have [black stools], [nearly fainted]
    - his [bottom] is [bleeding heavily]
  clinical:
    - '[melena]'
    - '[GI bleed]'
    - '[hematochezia]'
    - '[massive PR bleed]'
    - '[LGIB], [presyncope]'
    - '[melaena] x4, on warfarin, [pallor], postural drop'
    - large volume [BRBPR] with [clots], [dizzy]
    - '[black tarry stool], NSAID use, [weak], Hb falling'
    - '[gastrointestinal hemorrhage]'
    - '[lower GI bleeding]'
    - '[profuse rectal bleeding]'
    - '[tarry stools]'
    - '[diverticular haemorrhage]'
    - '[GIB]'
    - '[haematochezia], heavy'
    - '[melenic stool]'
    - '[bloody stool] large volume, [hypotensive]'
    - '[post-polypectomy bleed], ongoing, [tachy]'
    - '[clots per rectum], [syncope]'
    - '[maroon BMs] x5, on clopidogrel'
    - '[brisk stomal bleeding], [diaphoretic]'
    - '[bright red blood] per rectum, unstable'
    - '[black stool], guaiac positive, [orthostatic]'
    - '[colonic angiodysplasia bleed], Hgb dropping'
    - '[GIB], anticoagulated'
    - ongoing [heavy rectal bleeding], [maroon stool], lightheaded
  extras: [weakness, pale lips, dizziness, tiredness, clammy skin]

- name: appendicitis
  level: URGENT
  system: abdomen
  ages: [10, 55]
  onset: hours
  pain: [4, 7]
  vitals: [low_fever]
  lay:
    - his [pain] started at the belly button and moved to the [lower right side]
    - I have a steady [right lower belly pain] and am [off my food]
    - he walks hunched over with a [sore stomach] low on the right
    - every bump in the road hurts my [lower right abdomen]
    - he might have [appendicitis], his belly is [tender] above the right hip
    - I think it is my [appendix], it [aches] down on the right and I feel sick
    - he [winces] when I press the [bottom right] of his tummy
    - coughing sends a [sharp pain] through the right of my lower stomach
    - he has a [slight temperature] and a worsening [right sided bellyache]
    - my [stomach pain] has settled in one spot near my right hip and I [vomited]
    - his doctor felt his [painful belly] and wants a scan of the [appendix]
    - what I took for a stitch is now a [constant pain] low in my right side
    - my [tummy hurts] down near the right pocket and is getting worse
    - he lies with his right knee pulled up to ease his [belly pain]
    - it [hurts more] when I let go after pushing on my [lower right belly]
    - he has a [stabbing pain] between his navel and right hip bone
    - the [ache] began in the middle and has shifted [down and right]
    - he cannot jump or laugh without [pain] in his right lower gut
    - I have [no appetite], [nausea] and a sore patch above my right groin
    - the school nurse suspects his [appendix is inflamed] and wants him seen today
    - lifting my right leg sets off a [deep belly pain] that keeps growing
    - he is limping and holding the [lower right] of his [painful tummy]
    - my [right side hurts] just under the belt line and I am [feverish]
    - he has a [grumbling appendix] and this time the [pain] will not settle
    - speed bumps were awful because of the [pain] low in my right abdomen
    - he skipped dinner, [puked], and says his [right lower stomach] is sore
    - I have a [hot poker feeling] low on the right of my belly
    - his [cramps] have turned into one [fixed pain] down on the right
    - my ultrasound shows a [swollen appendix] that has not burst
    - he is flushed and [flinches] if anything touches his [right lower belly]
    - sneezing or rolling over gives me a [jab] where the [appendix] is
    - he has [worsening pain] in the bottom right corner of his abdomen
    - I feel [sick] and my [lower tummy throbs], only on the right
    - he has the same [right side stomachache] they treated as [appendicitis] before
    - I thought it was last night's curry but the ache has shifted [down to the right] and every speed bump makes me wince
    - he came home from practice [off his dinner] and is shuffling about bent over, guarding the [bottom right belly] with one hand
    - since morning I am having [pain in right abdomen] low down, with [vomiting sensation], and the antacid syrup has done nothing
    - his [stomach hurt] around the navel at breakfast, now it sits just [above the right hip] and he yelps when he coughs
    - I had to leave my shift because this [stitch] in my [lower right gut] has been building for ten hours and I'm a bit feverish
    - he can talk and walk to the bathroom but won't hop, says it stabs [low on the right] of his tummy, and he's [puked twice]
    - my belly make [pain right side down] since yesterday, each hour little more strong, and I [don't want food] at all
    - I pressed the [sore patch] between my belly button and right hip and it [hurt more letting go], been queasy and warm all day
    - he has [pain low down] on the right of his abdomen and [will not eat]
    - my [lower right tummy hurts] more and more and I feel [nauseous]
  brief:
    - I think it's [appendicitis]
    - he might have [appendicitis]
    - '[lower right belly pain]'
    - my [lower right stomach] [really hurts]
    - his [appendix hurts]
    - '[possible appendicitis]'
    - I have [bad pain] near my [appendix]
    - his [lower right belly] [keeps hurting]
  clinical:
    - '[RLQ pain]'
    - '[RIF pain]'
    - r/o [appendicitis]
    - '[right lower quadrant pain]'
    - ?[appy], [nausea]
    - '[periumbilical pain] migrating to [RLQ], anorexia'
    - '[tender McBurney''s point], [low grade temp], walking'
    - GP referral, [R iliac fossa tenderness], vomited x1
    - '[acute appendicitis]'
    - '[right lower abdominal pain]'
    - '[right iliac fossa pain]'
    - '[RLQ abd pain]'
    - suspected [appendicitis]
    - '[inflamed appendix]'
    - '[Rt. lower quadrant tenderness]'
    - '[appendiceal colic]'
    - '[Rovsing positive], [nausea], stable'
    - '[psoas sign], [RLQ ache], WBC raised'
    - '[migratory abdominal pain], Alvarado 7'
    - '[uncomplicated appendicitis] on CT, NPO'
    - '[dilated appendix] on US, no perforation'
    - '[localised RIF tenderness], CRP up'
    - '[appendicolith] with [pain], surgical review'
    - '[R sided lower pain], anorexic, ?appendix'
    - '[RLQ abd pain], [vomiting]'
    - '[R lower abdo pain] worse on movement, off food'
  extras: [nausea, no appetite, feeling warm, one loose stool, tiredness]

- name: constipation
  level: ROUTINE
  system: abdomen
  ages: [16, 90]
  onset: days
  pain: [0, 3]
  lay:
    - he is [constipated] but passing wind and eating as usual
    - I am [bunged up] and would like a laxative
    - his [stools are hard] like pebbles and he has to [strain]
    - I [cannot poop] properly since starting iron tablets, no pain or sickness
    - he only [goes twice a week] and feels [a little bloated]
    - I could explode, I am so [backed up], though I still ate a full dinner
    - he has [sluggish bowels] and prunes are not doing much
    - my usual [constipation] is back and I wonder which stool softener to try
    - he has [trouble opening his bowels] after travelling but feels well
    - I sit on the loo for ages and only pass [small dry lumps]
    - his codeine makes him [constipated], though his belly is soft and comfortable
    - doing a number two is [hard work] lately, otherwise I am fine
    - I have [not pooped] for three days but feel fine and pass gas
    - he is [blocked up] down below, with no pain or vomiting
    - my poos are like [rabbit droppings] and take ages to come
    - he wants some Miralax because he is [irregular] again
    - I am [clogged up] from too much cheese and not enough water
    - his [bowels are slow] since he became less active, appetite is good
    - I have to [push really hard] to get anything out, otherwise well
    - he [never feels empty] after the toilet, same as he has for years
    - senna usually shifts my [constipation] but I have run out
    - he is a bit [bound up] and asks about fibre supplements
    - my [bowel movements are infrequent] on this new diet, belly feels normal
    - he would like a suppository for his [hard poo], he is comfortable
    - I am [stopped up] whenever I go camping, no cramps or nausea
    - his [motions are dry] and [difficult to pass], and he is eating heartily
    - I am pooping [absolute bricks], but nothing hurts in between
    - he [missed his daily poo] and is fretting, though he feels well
    - my new tablets have made me [costive], is Movicol all right
    - he [struggles to go] unless he has bran and coffee
    - I only manage [little pellets] every other day and feel a bit full
    - he takes [forever to poop] and wonders whether an enema would help
    - I have a [lazy bowel] and need my lactulose dose looked at
    - his [stool is lumpy] and firm, with no blood and no tummy ache
    - I [haven't had a poo] since we got to the caravan three days ago, still eating like a horse and farting plenty
    - my [motions are hard] since starting the iron tablets, otherwise appetite is good and gas is passing, kindly suggest some syrup
    - he sits on the toilet with the crossword for ages and only manages [little pellets], but he's comfortable and enjoying his dinners
    - I'm really worried because I [only go twice weekly] on this new diet, there's no blood, no vomiting and no pain
    - I get [backed up] every time I'm on the road for work, prune juice helps some and I feel fine otherwise
    - he jokes that it's like giving birth when he has to [strain] on the loo, though he goes every other day and feels well
    - toilet is [coming difficult] for me since I move to this country, maybe too little vegetable, my stomach is soft and not paining
    - I panicked after reading about blocked bowels, but I did go this morning, it was just [dry and lumpy] and took some [pushing]
    - he is having [hard bowel movements] and wants something to loosen them
    - I have [mild constipation] and some [gas] but no vomiting
  brief:
    - I'm [constipated]
    - he has [constipation]
    - '[hard stools]'
    - I need a [laxative]
    - he's [a bit constipated]
    - my [poo is hard]
    - he [strains to poop]
  clinical:
    - '[constipation]'
    - '[hard stools]'
    - '[constipated], requests laxative'
    - '[straining] at stool'
    - '[chronic constipation]'
    - '[infrequent BMs], passing flatus, abd soft, no vomiting'
    - '[opioid constipation], eating well, non-tender'
    - '[sluggish bowels], low fibre diet, comfortable'
    - '[simple constipation]'
    - '[difficulty defecating]'
    - '[functional constipation]'
    - '[irregular bowels]'
    - '[dyschezia], mild'
    - '[laxative request]'
    - '[slow transit constipation]'
    - '[pellet stools]'
    - '[BNO] 3 days, flatus present, painless'
    - '[Bristol type 1] stools, otherwise well'
    - '[incomplete evacuation], longstanding, no red flags'
    - '[mild faecal loading], tolerating diet'
    - '[difficult BM], wants stool softener'
    - '[iron-induced constipation], no distension'
    - '[reduced stool frequency], benign exam'
    - '[defecation difficulty], requests enema, no N/V'
    - '[mild constipation]'
    - '[difficulty passing stool], no pain or distension'
  extras: [gas, mild bloating, feeling full, sluggishness, straining]

- name: persistent vomiting and diarrhoea
  level: URGENT
  system: abdomen
  ages: [14, 85]
  onset: hours
  pain: [2, 6]
  vitals: [tachycardia, low_fever]
  lay:
    - he [keeps vomiting] and even sips of water come straight back
    - I have [thrown up] a dozen times and have [constant diarrhea]
    - he has it [coming out both ends] and cannot keep fluids down
    - I [cannot stop puking] and my [mouth is bone dry]
    - he has [bad food poisoning] and is getting [weak] from all the sickness
    - my [diarrhoea] is like water, every half hour, and I am [dizzy] standing
    - he has been [retching nonstop] and cannot hold his tablets down
    - since the oysters I have been [violently sick] with [stomach cramps]
    - his [cyclical vomiting] has flared and the home medicines are not staying in
    - I am [barfing] over and over and have hardly peed
    - he has [norovirus] and has been [sick all night], nothing stays down
    - everything I swallow I [bring back up], and I feel [dried out]
    - I have been [hugging the toilet] all day, [throwing up] every twenty minutes
    - he has had [fifteen watery poos] and his [lips are cracked]
    - I am down to [dry heaves] and yellow bile and still cannot drink
    - he [spews] each time he tries juice and his [urine is dark]
    - my [stomach flu] is relentless and I am getting [dehydrated]
    - he has [explosive diarrhea] around the clock and his [eyes look sunken]
    - even ice chips make me [hurl], and the anti-sickness pills come up too
    - he has [the runs] so badly that he keeps soiling the bed
    - I have lost count of how often I have [been sick], and I am [parched]
    - he has [gastro] and has [kept nothing down] for two days
    - undercooked chicken has left me [vomiting endlessly] with [liquid stools]
    - he is [chucking up] constantly and getting [leg cramps] from losing fluid
    - everything [goes straight through me] and I am [shaky] and drained
    - his [gastroparesis] is acting up and he [vomits every meal] and drink
    - I smoke weed daily and have been [puking for hours] without letup
    - he cannot leave the bathroom for [sickness and diarrhoea] and is [wobbly]
    - my [nausea and vomiting] will not quit and I think I need a drip
    - he has dropped three kilos from [nonstop loose motions] and is very thirsty
    - since coming off the cruise I have [gushing diarrhoea] and [repeated vomiting]
    - he has filled bucket after bucket with [vomit] and [barely urinates]
    - Imodium does nothing, I am [pooping water] hourly and feel [lightheaded]
    - his [tummy bug] is worsening and he [brings up] even Dioralyte
    - ever since that dodgy kebab it's been [coming out both ends] all night, and even weak squash [won't stay down]
    - I am having [loose motions] fifteen times since the wedding lunch and [vomiting] also, even the ORS is coming back out
    - he's been camped in the bathroom for two days [puking] with [the runs], he's talking sense but his [mouth is parched]
    - I tried ginger ale, crackers and ice chips and [barfed it all up], plus the [watery diarrhea] hasn't quit since yesterday
    - his stomach refuses everything since Sunday, he [vomits every hour] and goes to [toilet like water], he can walk but is tired
    - got off the cruise with a bug and I [can't stop spewing] or [running to the loo], I've only had one wee today
    - please help, I have been [retching into a bucket] for twenty hours with [nonstop squits] and the sickness tablets just bounce
    - he picked something up at the canteen and has [chucked up] ten times, with [liquid stools] in between and no drink staying put
    - he has [relentless vomiting] and [watery stools] and cannot drink
    - I keep [throwing up] whatever I drink and feel [wiped out]
  brief:
    - I [can't stop vomiting]
    - he [can't keep water down]
    - '[nonstop vomiting] and [diarrhea]'
    - I [can't keep anything down]
    - he [keeps throwing up]
    - '[constant diarrhea], [getting dehydrated]'
    - I've been [vomiting all day]
    - he's been [throwing up all night]
  clinical:
    - '[intractable vomiting]'
    - '[N/V/D], [dehydrated]'
    - '[persistent emesis]'
    - '[profuse diarrhea]'
    - '[vomiting], [unable to drink]'
    - '[D&V] x12, not tolerating PO, [dry mucosa]'
    - '[acute gastroenteritis], failed oral ondansetron, needs IVF'
    - '[cannabinoid hyperemesis], [actively retching], abd soft'
    - '[recurrent vomiting]'
    - '[severe diarrhoea]'
    - '[dehydration], [emesis]'
    - '[PO intolerance]'
    - '[protracted nausea and vomiting]'
    - '[cyclic vomiting syndrome]'
    - '[frequent watery diarrhea]'
    - '[refractory N/V]'
    - '[AGE] with [volume depletion]'
    - '[gastroparesis flare], failed home antiemetics'
    - '[infectious enteritis], 15 stools/day, [dry]'
    - '[food poisoning], [poor skin turgor]'
    - '[vomiting] x10, [ketonuria], alert'
    - '[high GI losses], check electrolytes'
    - '[norovirus], [reduced urine output]'
    - '[V+D] ongoing, requires IV rehydration'
    - '[repeated vomiting], [weakness]'
    - '[n/v] and [watery diarrhoea], can''t keep fluids down'
  extras: [stomach cramps, thirst, headache, chills, dry lips]

- name: acute abdomen
  level: EMERGENCY
  system: abdomen
  ages: [18, 92]
  onset: hours
  pain: [8, 10]
  vitals: [tachycardia, hypotension, fever, tachypnea]
  lay:
    - his belly is [hard as a board] and he is [in agony]
    - I had a [sudden excruciating stomach pain] and now I dare not move
    - he is [screaming with belly pain] and has gone [grey and clammy]
    - it felt like [something burst] in my gut and the [pain is unbearable]
    - he lies dead still with a [rigid abdomen] and cannot bear the lightest touch
    - this is the [worst abdominal pain] of my life and I am [about to faint]
    - he had bowel surgery and now has [terrible stomach pain], a [tight belly] and a fever
    - my ulcer pain exploded into [agony] across my whole [rock hard stomach]
    - he never complains but he is [doubled over], [pouring sweat], and his tummy is solid
    - I have [severe pain] boring from my stomach to my back and am [cold and clammy]
    - he has an irregular heartbeat and [sudden agonising gut pain] with [bloody stool]
    - even the bedsheet on my [swollen stiff belly] is [torture] and I am burning up
    - he is [rolling on the floor] clutching his stomach and [drenched in sweat]
    - my [belly pain] hit like a knife, ten out of ten, and I [cannot stand]
    - his [tummy feels like concrete] and he [howls] when the bed is nudged
    - something [popped] inside and now my whole [abdomen is on fire]
    - he has [unbearable gut pain] and his [lips have gone pale] and cold
    - I can only take tiny breaths because my [stomach is rigid] and [agonising]
    - he [collapsed] holding his belly and is [moaning in pain]
    - my appendix pain suddenly [spread everywhere] and my [belly went stiff]
    - he has [crippling abdominal pain] and is becoming [confused]
    - after my colonoscopy my [stomach ballooned] and the [pain is horrific]
    - he is [begging for help] with [savage stomach pain] and his pulse is racing
    - I had a gastric bypass and have [sudden unrelenting belly agony]
    - his [abdomen is taut] as wood and his [skin is blotchy] and cold
    - morphine has not dented this [extreme stomach pain] and I keep [going faint]
    - he does home dialysis and has [cloudy fluid], fever and [severe belly pain]
    - my [insides feel torn open] and the slightest movement makes me scream
    - he [cannot speak for pain] and his [stomach muscles are locked] solid
    - I woke with [blinding pain] across my belly and shoulder tip, and I am [clammy]
    - he has diverticulitis and abruptly his [entire belly] is [excruciating]
    - I am curled on the tiles with [violent abdominal pain], [shivering] and grey
    - he says little but his [belly is like stone] and he is [panting]
    - my pancreatitis has never been this [horrendous], I am [gasping] and [cold]
    - I was rinsing plates when something seemed to [burst in my stomach], now I'm on the kitchen floor and [can't bear to move]
    - he is lying dead still with his knees up, [grey and clammy], and [screams] if anyone so much as brushes his [belly]
    - sorry to be a nuisance, my [tummy has gone rigid] since a sudden bad pain at teatime and I [go faint] when I sit up
    - his [abdomen is blown up] like a drum, nothing has passed for three days and now his [vomit smells like stool]
    - please do something fast, his [stomach is like stone] and he is rolling his eyes with [unbearable pain], whole body is sweating
    - he says it's only his ulcer playing up, but his [belly feels like wood] and he's [too sore to stand] or take a proper breath
    - oh god it's like a [knife through my guts], it hit all at once in the garage and I'm [drenched in cold sweat]
    - I expect it's something I ate, though it's the [worst belly pain ever] and my middle is [locked solid], I had to crawl to the phone
    - '[stomache agony] [rock hard] cant move'
    - he [screaming] [belly rigid] help
    - '[worst tummy pain] evr sudden [swetin]'
    - something [burst inside]... [gut on fire]
    - '[belly unbareable] cant touch it [faint]'
    - he has [unbearable abdominal pain] and his [stomach is rigid]
    - my belly is [stiff all over] with [excruciating pain] and I cannot stand
  brief:
    - I have [unbearable stomach pain]
    - he's [screaming] with [stomach pain]
    - '[sudden agonizing belly pain]'
    - my [belly is rigid], [in agony]
    - his [stomach is rock hard], [agony]
    - '[worst stomach pain ever]'
    - my [belly pain] is [excruciating]
    - he [collapsed] with [severe belly pain]
  clinical:
    - '[acute abdomen]'
    - '[peritonitis]'
    - '[rigid abdomen]'
    - '[perforated viscus]'
    - '[severe abd pain], [hypotensive]'
    - '[board-like abdo], [rebound] and [guarding], looks toxic'
    - AF, [pain out of proportion], ?[mesenteric ischemia]
    - '[severe epigastric pain], [diaphoretic], [mottled], ?necrotising pancreatitis'
    - '[surgical abdomen]'
    - '[generalized peritonitis]'
    - '[perforated peptic ulcer]'
    - '[peritonitic abdomen]'
    - '[intra-abdominal sepsis]'
    - '[excruciating abdominal pain]'
    - '[panperitonitis]'
    - '[involuntary guarding], absent bowel sounds, [shock]'
    - '[abd pain] 10/10, [writhing], [ashen]'
    - '[diffuse rebound tenderness], febrile, tachycardic'
    - ?[perforated diverticulitis], [abdominal rigidity]
    - '[peritoneal signs], sudden onset, unstable'
    - ?[gut infarction], [severe pain], lactate 6
    - post laparotomy, [tense abdomen], [peri-arrest]
    - '[haemorrhagic pancreatitis], [Cullen sign], hypotensive'
    - '[bowel perforation]'
    - '[sudden severe abdominal pain], [peritonitic], pale, clammy'
  extras: [vomiting, cold sweat, shallow breaths, pale face, shivering]

- name: heartburn and indigestion
  level: ROUTINE
  system: abdomen
  ages: [16, 55]
  onset: weeks
  pain: [1, 3]
  lay:
    - he gets [heartburn] after spicy food and antacids clear it
    - I have [acid reflux] when I lie down after a big meal
    - he keeps [burping] and has a [sour taste] in the mornings
    - my usual [indigestion] is playing up after too much coffee
    - his [reflux] came back when he stopped his omeprazole
    - pizza sets my [stomach on fire] until I chew a Tums, then I am fine
    - he feels [overfull] and [gassy] after dinner but eats well
    - '[acid comes up] into my throat when I bend over'
    - he has [mild indigestion] on and off that Gaviscon settles
    - I get a [slight stomach burn] when I skip meals and milk fixes it
    - he has [hiccups] and [belching] after fizzy drinks
    - my [GERD] is the same as ever and I want to try another tablet
    - I get [acidity] after tomatoes and a Rennie sorts it straight out
    - he has a [bitter taste] and a bit of [reflux] after late suppers
    - red wine gives me my familiar [heartburn], gone after a Pepcid
    - his [food repeats on him] when he eats onions, nothing more
    - I have a [sour stomach] from orange juice that baking soda calms
    - he gets [acid burps] after lunch and wants something over the counter
    - my [hiatus hernia] causes the same old [reflux] if I overeat
    - he feels [stuffed and uncomfortable] after a buffet but a walk helps
    - a little [food comes back up] when I tie my shoes after eating
    - his [throat burns] with [stomach acid] at night unless he uses extra pillows
    - I ran out of Nexium and my [mild acid trouble] has returned
    - he gets [eggy belches] after beer and is otherwise perfectly well
    - hot wings turn my [gullet to lava] until I swig some Maalox
    - he keeps [clearing his throat] from [silent reflux] and swallows normally
    - my mouth [fills with sour water] after fried food, then it passes
    - he has a [touch of dyspepsia] from bolting his meals
    - chocolate and mint set off my [acid], and I want diet tips
    - his [stomach feels heavy] after pastry and Pepto-Bismol clears it
    - I get [agita] from sausage and peppers, as I always have
    - he needs antacids most evenings for [mild heartburn] and has no other complaints
    - I have a [slightly acidic tummy] on coffee that breakfast settles
    - he has [wind coming up] after meals and feels better once he belches
    - I get a [sour taste] creeping up my throat whenever I have pizza late, and a swig of Gaviscon sorts it in minutes
    - he keeps [burping] and feels [bloated] after big Sunday dinners, it passes once he has had a stroll round the block
    - I am having [acidity] whenever I take oily food or too much chai, one Eno settles it and I do gym without any problem
    - I scared myself googling my usual [burn after coffee], but Tums fix it every time and I run five miles with no chest pain
    - his [food repeats on him] if he eats just before bed, been that way for years and an extra pillow mostly does the trick
    - raw onions are the death of me, I get [acid coming up] for half an hour until I chew a Rennie, then I'm grand
    - when I eat the fried things, some [bitter water] comes to my mouth, after stomach syrup it is gone and I swallow normal
    - he frets that his [indigestion] after curry night is something sinister, though antacids clear it and he has no sweating, breathlessness or weight loss
    - he has a bit of [acid regurgitation] at bedtime, eased by an extra pillow
    - fried food gives me [heartburn] and [wind], gone after an antacid
  brief:
    - I have [heartburn]
    - he has [indigestion]
    - '[acid reflux]'
    - got [indigestion] after dinner
    - he gets [mild heartburn]
    - '[heartburn] after spicy food'
    - my [reflux] is back
    - he has a little [acid reflux]
  clinical:
    - '[reflux]'
    - '[dyspepsia], mild'
    - '[GERD symptoms]'
    - '[belching]'
    - known [GORD], review
    - '[postprandial heartburn], relieved by antacids, not exertional'
    - '[mild gastritis], eating normally, no melena'
    - '[acid brash] at night, off PPI, well'
    - '[acid reflux]'
    - '[simple indigestion]'
    - '[gastroesophageal reflux disease]'
    - '[pyrosis], typical'
    - '[acid regurgitation]'
    - '[eructation]'
    - '[functional dyspepsia]'
    - '[hyperacidity]'
    - '[waterbrash] when supine, no alarm features'
    - '[reflux oesophagitis], stable, wants lansoprazole'
    - '[LPR], throat clearing, no dysphagia'
    - '[hiatal hernia], usual [heartburn], well'
    - '[postprandial fullness], mild, weight steady'
    - '[sour stomach], resolved with famotidine'
    - '[NERD], diet triggered, no chest pain'
    - '[gastro-oesophageal reflux], lifestyle advice'
    - '[acid reflux], chronic'
    - intermittent [indigestion] after meals, no red flags
  extras: [burping, sour taste, bloating, hiccups, throat clearing]

- name: gallbladder attack
  level: URGENT
  system: abdomen
  ages: [22, 80]
  onset: hours
  pain: [5, 7]
  vitals: [low_fever]
  lay:
    - he has a [gripping pain] under his right ribs after a fatty meal
    - my [gallstones] are acting up and this time the [pain] is not passing
    - his [upper right belly hurts] and he has [vomited] twice
    - I have an [ache below my ribs] on the right going round to my shoulder blade
    - he is having a [gallbladder attack] and cannot sit still
    - fish and chips set off a [strong pain] high on the right of my stomach
    - he is [tender] over his liver and feels [sick] and a bit warm
    - I am waiting for gallbladder surgery and the [colic] is back worse
    - he has a [constant sore spot] in the top right of his abdomen and is [retching]
    - there is a [bad cramp] beneath my right rib cage whenever I eat, and now it stays
    - his scan showed [gallstones] and he is [hurting badly] again
    - pressing my [upper right stomach] makes me yelp and I am [nauseated]
    - after a cheeseburger I got a [squeezing pain] in my [right upper belly]
    - he has [pain under his ribs] on the right that catches when pressed
    - my [gallbladder is inflamed] again and [hurts] without stopping
    - he woke with a [bad ache] near his liver and keeps [throwing up]
    - creamy pasta started a [stabbing pain] high in my right abdomen that persists
    - his [gallstone pain] usually fades in an hour but has lasted six
    - it feels like a [fist jammed] under my right ribs and I am [queasy]
    - he has [right upper tummy pain] that wraps round to his back
    - I am [vomiting bile] with a [sore spot] just below my right ribcage
    - he thinks he is [passing a gallstone] and cannot find a comfortable position
    - my ultrasound showed [sludge] in the gallbladder and the [pain] is back badly
    - he ate fried chicken and now the [top right] of his [stomach hurts] constantly
    - I have [biliary pain] that my codeine is not controlling
    - his right [upper abdomen throbs] and it shoots up to that shoulder
    - anything greasy gives me [right side belly spasms], and this one is not ending
    - he has a [tender lump] where his gallbladder is and a [slight fever]
    - my [liver area aches] hard after dinner and I have [puked] twice
    - he is pacing with [stones in his gallbladder] and [worsening pain]
    - the doctor prodded under my right ribs, I [gasped with pain], probably [gallstones]
    - he has a [bloated painful feeling] high on the right belly with [nausea]
    - my [gall bladder] has flared after a fry-up and it [really hurts]
    - he has had his gallbladder out but the same [strong colic] is back
    - I had fish and chips four hours ago and there's been a [vice-like ache] under my [right ribs] ever since
    - he's been pacing the kitchen since the barbecue holding his [upper right belly], says the [pain] bores through to his shoulder blade
    - after eating puri and ghee sweets I am having [severe pain] in [right upper abdomen], antacid gave no relief at all
    - my scan showed [stones] last spring and the usual twinge goes in twenty minutes, but tonight's [bellyache] has lasted since dinner
    - he ate a double cheeseburger and now his [right side hurts] just below the rib cage, he's [queasy] but talking fine
    - I can't find a comfy way to lie, it's [really tender] where my [liver] is and I've thrown up the creamy pasta
    - he has [strong cramp] in belly, up on the right, always after fried food but today it stays already five hours
    - that pizza has set my [gallbladder] off good and proper, two paracetamol and a hot water bottle haven't shifted the [pain]
    - he has steady [right upper belly pain] since a greasy dinner
    - my [gallbladder pain] woke me and I keep [feeling sick]
  brief:
    - I'm having a [gallbladder attack]
    - he has [bad gallstone pain]
    - '[gallstone attack]'
    - my [gallbladder really hurts]
    - his [gallbladder pain] [won't stop]
    - '[gallbladder pain] and [vomiting]'
    - my [gallstone pain] is [getting worse]
    - he's having a [gallstone attack]
  clinical:
    - '[RUQ pain]'
    - '[biliary colic]'
    - ?[cholecystitis]
    - '[gallstone pain]'
    - '[right upper quadrant pain]'
    - '[RUQ pain] rad to scapula after fatty meal, [N/V]'
    - known cholelithiasis, [Murphy's positive], not jaundiced
    - '[R subcostal pain], postprandial, [vomited] x2'
    - '[acute cholecystitis]'
    - '[symptomatic cholelithiasis]'
    - '[right hypochondrial pain]'
    - '[gallbladder pain]'
    - '[right upper abdominal pain]'
    - '[RUQ tenderness]'
    - '[GB stone], [pain]'
    - '[gallstone attack]'
    - ?[choledocholithiasis], [colicky pain], afebrile
    - '[GB wall thickening], tender, stable'
    - '[biliary sludge], [recurrent pain], [emesis]'
    - '[calculous cholecystitis], for surgical review'
    - '[hepatic area pain] after greasy food'
    - '[CBD stone], [RUQ ache], no rigors'
    - '[sonographic Murphy sign], needs analgesia'
    - '[post-cholecystectomy pain], ?retained stone'
    - '[RUQ tenderness], [nausea]'
    - constant [R upper abdo pain], hx gallstones
  extras: [nausea, bloating, burping, poor appetite, shoulder blade ache]

- name: upper stomach pain or pancreatitis
  level: URGENT
  system: abdomen
  ages: [18, 55]
  onset: hours
  pain: [4, 7]
  lay:
    - he has a [gnawing pain] in the pit of his stomach and antacids do nothing
    - my [pancreatitis] is flaring and I cannot eat without [vomiting]
    - he has [upper belly pain] and [sickness] after a weekend of drinking
    - I have been living on ibuprofen and now my [stomach burns] constantly
    - he leans forward to ease a [deep ache] above his navel
    - my [ulcer pain] is much worse than usual, though I have seen no blood
    - he is [sore to touch] at the top of his tummy and [throws up] his meals
    - eating brings on a [strong stomach pain] that now never quite goes
    - his [gastritis] is so [painful] that he has stopped eating
    - since my weight loss injection I have [bad upper abdominal pain] and [nausea]
    - he thinks his [pancreas] is inflamed again, same [belly pain] as last time
    - I have a [raw twisting pain] above my belly button and keep [heaving]
    - the [top of my stomach] [hurts] constantly and is tender to press
    - he has a [boring pain] in his upper belly after too much vodka
    - my [stomach ulcer] wakes me with [pain] and omeprazole no longer helps
    - he has [bad pain] in his solar plexus whenever he eats, and [vomits]
    - it feels like a [hole burning] through my stomach lining and food worsens it
    - his [chronic pancreatitis] is playing up and his tramadol is not enough
    - I have a [band of pain] across my upper tummy, worse lying flat after meals
    - he has [upper gut cramps] and [greasy stools] and cannot face eating
    - since starting Ozempic my [upper stomach aches] nonstop and I keep [puking]
    - his [duodenal ulcer] is [hurting badly], with normal coloured poo
    - I have high triglycerides and a [worsening ache] in my upper abdomen
    - he hugs his knees to relieve the [pain high up] in his belly
    - aspirin and steroids have left my [stomach raw] and too [painful] for food
    - he has H pylori and now [constant stomach pain] with [retching]
    - my [pancreas is acting up] after a party and it [hurts] to drink water
    - he is [tender] between his navel and ribs and keeps [being sick]
    - I have a [strong hunger-like pain] in my upper belly that nothing soothes
    - his [stomach lining is inflamed] and the [pain] has him off work and sleepless
    - after my bile duct camera test my [upper belly] is increasingly [sore]
    - he has a [pancreatic cyst] and the [abdominal ache] is worse than ever
    - I get [knifelike stomach cramps] high up after each bite and have stopped eating
    - he drank whiskey all week and his [upper tummy] is [very painful]
    - I overdid the beer at a stag weekend and now there's a [boring pain] under my ribs going [through to my back], I can still walk about
    - he has had [burning above the navel] since last night's wedding dinner, Digene gave no relief and he [vomited twice], no blood
    - I've been popping ibuprofen for my knee all month and today my [upper belly hurts] so much I had to leave work
    - he's sitting hunched over a cushion because it eases the [ache in his stomach], five hours now, he's talking fine but [won't eat]
    - the [top of my tummy] has been [really sore] since that fry-up and every cup of tea comes straight back up
    - my [stomach pains strongly] in the high part after each food, two days already, and the pharmacy syrup is making nothing
    - he reckons his [pancreas is acting up] like last spring, same [sore upper gut] and [puking], though he's keeping some water down
    - I've gone through half a bottle of Tums and this [raw stomach pain] keeps building, it's [tender to press] but my chest feels fine
    - he has a persistent [upper stomach ache] and has [vomited] several times
    - the top of my [belly is tender] and [burning] and no medicine helps
  brief:
    - my [pancreatitis] is back
    - he has [bad upper stomach pain]
    - '[pancreatitis flare]'
    - my [stomach ulcer] [really hurts]
    - his [pancreatitis] is [flaring up]
    - '[upper belly pain] and [vomiting]'
    - I have [constant upper stomach pain]
    - his [ulcer pain] is [getting worse]
  clinical:
    - '[epigastric pain]'
    - '[upper abdominal pain]'
    - '[pancreatitis flare]'
    - '[acute gastritis], [vomiting]'
    - ?[peptic ulcer], [pain]
    - '[epigastric tenderness] after ETOH binge, [N/V]'
    - '[upper abdo pain], NSAID use, no melaena, ECG normal'
    - chronic pancreatitis, [abd pain] uncontrolled on home meds
    - '[acute pancreatitis]'
    - '[epigastralgia]'
    - '[gastric ulcer pain]'
    - '[PUD flare]'
    - '[alcoholic gastritis], [pain]'
    - '[upper abd. pain]'
    - '[duodenitis], [persistent pain]'
    - '[recurrent pancreatitis]'
    - '[raised lipase], [epigastric ache], stable'
    - '[gastralgia] unrelieved by GI cocktail'
    - '[post-ERCP pain], amylase pending'
    - '[erosive gastritis], [poor intake], no bleeding'
    - '[supraumbilical pain], [emesis], on semaglutide'
    - '[pancreatic pseudocyst], [increasing pain]'
    - '[mid-epigastric burning], PPI failure, tender'
    - '[biliary pancreatitis], mild, normal obs'
    - '[epigastric pain], [nausea]'
    - '[burning upper abd pain], constant, tender, antacids ineffective'
  extras: [nausea, bloating, belching, poor appetite, sour taste]

- name: piles and anal fissure
  level: ROUTINE
  system: abdomen
  ages: [18, 75]
  onset: days
  pain: [0, 4]
  lay:
    - his [piles] are [itchy] and a bit sore to sit on
    - I saw a [smear of blood] on the toilet paper after straining and feel fine
    - he has a [small soft lump] by his anus that comes and goes
    - my [hemorrhoids] are killing me, is there a better cream
    - it [stings when he poos] and there is a [tiny streak] on wiping
    - I have an [itchy bottom], mostly at night
    - he has a [little tear] at his back passage from a hard stool
    - I panicked at a [spot of blood] when I wiped, but it is my usual [piles]
    - his [haemorrhoids] have flared from heavy lifting
    - my [butt is sore] for a few minutes after a bowel movement
    - he has a [skin tag] on his bum that gets [irritated]
    - my [anal fissure] is slow to heal and I want more ointment
    - I have something like a [small grape] at my bumhole after pushing
    - he gets a [dab of red] on the tissue after hard poos only
    - pooping feels like [passing glass] for a moment, then it eases
    - his [pile pops out] on the toilet and slips back by itself
    - I need more Anusol for my [swollen piles]
    - he has [burning around his anus] after spicy food and wiping
    - my [back passage itches] like mad but I am otherwise well
    - he drives a truck and his [hemorrhoids ache] by the end of the day
    - there is a [small crack] in my anus that [smarts] when I go
    - he wants to ask about banding for his [old piles]
    - Preparation H is not quite clearing my [rectal itch]
    - his [rear end is chafed] and a bit raw from wiping
    - I noticed [two drops of blood] after a big dry stool, none since
    - he sits on a cushion because of a [pea-sized pile]
    - my [roids] have been [a bit tender] since I was constipated
    - he has a [paper cut feeling] in his backside when opening his bowels
    - I have a [fleshy flap] beside my butthole that is hard to clean
    - his [haemorrhoid] leaves a [little mucus] on his underwear
    - sitz baths help my [sore anus] and I wonder what else to try
    - he has [mild throbbing] in his bottom after long toilet sessions, no fever
    - I am sure I am dying, there was a [pink trace] on the loo roll
    - his [bulging veins] round the back passage are [uncomfortable] when cycling
    - I've got a [soft little grape] by my back passage that nags on long lorry runs, and the chemist's cream only half helps
    - he gets a [paper cut sting] in his bottom whenever he passes a hard stool, then goes off to work perfectly comfortable
    - I freaked out over a [dot of red] on the tissue after a really hard poop, nothing in the bowl and I'm not dizzy
    - from two months I am having [itching near anus] and slight [burning after motion], otherwise eating well and going to office daily
    - his [hemorrhoids] have been acting up since he started doing heavy squats, he's still at the gym but wants something better than wipes
    - my [itchy bum] is driving me round the bend at night, it's the same old [piles] and there's no bleeding or fever
    - a [small bump] pops out when I strain on the loo and slips back by itself, more embarrassing than painful to be honest
    - he jokes that his [backside] is murdering him after bike rides, but it's only the [little tear] he gets when constipated and a bath soothes it
    - he has [swollen piles] with just a [trace of blood] on the tissue
    - I have some [itching] and [mild soreness] around my anus
  brief:
    - I have [hemorrhoids]
    - he has [piles]
    - '[itchy bottom]'
    - my [piles] are [sore]
    - his [hemorrhoids] [itch]
    - '[small anal fissure]'
    - I need cream for [piles]
    - he has a [small hemorrhoid]
  clinical:
    - '[hemorrhoids]'
    - '[anal fissure]'
    - '[pruritus ani]'
    - '[piles]'
    - '[mild anal pain]'
    - '[scant blood] on wiping only, known haemorrhoids, well'
    - '[perianal itch] and [small lump], no fever'
    - '[pain on defecation], hard stools, no active bleeding'
    - '[external haemorrhoids]'
    - '[internal hemorrhoid]'
    - '[anal itching]'
    - '[fissure-in-ano]'
    - '[perianal skin tag]'
    - '[anal discomfort]'
    - '[perianal irritation]'
    - '[hemorrhoid flare]'
    - '[prolapsing pile], self-reducing, comfortable'
    - '[trace blood] on tissue, known fissure'
    - '[sentinel tag], requests GTN ointment'
    - '[grade II haemorrhoids], banding enquiry'
    - '[anorectal soreness], no abscess, afebrile'
    - '[small thrombosed hemorrhoid], improving'
    - '[perianal excoriation], wants barrier cream'
    - '[rectal burning] post BM, brief'
    - '[external haemorrhoid]'
    - '[rectal discomfort], [hemorrhoid flare], wants topical tx'
  extras: [itching, hard stools, straining, discomfort sitting, mild swelling]

- name: long-standing mild belly trouble
  level: ROUTINE
  system: abdomen
  ages: [14, 70]
  onset: weeks
  pain: [1, 3]
  lay:
    - he gets [bloated] after bread and wonders about gluten
    - my [IBS] is grumbling with the usual [mild cramps]
    - he has a [slight tummy ache] now and then that goes after the toilet
    - I have terrible [wind] and it is ruining my life
    - milk gives him [gas] and a [rumbling stomach]
    - I get an [occasional twinge] in my side but nothing right now
    - his belly [puffs up] by evening and is flat again in the morning
    - stress gives me a [nervous stomach], though I eat and sleep normally
    - he has had the same [mild abdominal discomfort] for months with normal tests
    - I swing between [loose and hard stools] and want diet advice
    - he keeps [farting] and has [trapped wind] after beans
    - I look like a balloon with [bloating] after meals but it barely hurts
    - I have had a [sensitive stomach] for years and want to try FODMAP
    - his [irritable bowel] plays up before exams, no different from normal
    - my [tummy gurgles] loudly in meetings and it is embarrassing
    - he gets a [niggle in his belly] about once a month that passes quickly
    - ice cream always makes me [gassy] and [a bit crampy]
    - he has a [spastic colon] and peppermint capsules keep it manageable
    - I get a [food baby] after pasta that is gone by bedtime
    - his [smelly gas] has been a nuisance for ages, weight is steady
    - I have had a [vague tummy discomfort] on and off since last year, no worse
    - he has to [dash for a poo] after coffee, as he always has
    - my jeans feel tight with [mild bloat] most afternoons
    - he has [butterflies] and [looser stools] whenever he is anxious, for years now
    - onions and garlic give me [wind pains] that go once I fart
    - his [digestion is temperamental] but the colonoscopy was clear
    - I would like a dietitian for my [longtime gut issues], nothing new
    - he gets a [brief stitch] in his belly after big meals, never lasting
    - I wonder if probiotics would help my [churning stomach], it has been months
    - he [breaks wind] constantly since going vegan but feels great
    - my [dull belly ache] is faint, familiar and never wakes me
    - his [bowels are unpredictable] with IBS and he wants more mebeverine
    - sugar free sweets make my [guts bubble], otherwise I am well
    - he has had the odd [grumbly tummy] all his life and eats everything
    - for years my [tummy puffs out] by teatime and goes flat overnight, I've never missed a day's work over it
    - he gets [gassy] and [gurgly] after ice cream, has done since forever, and wants to know if dairy is the culprit
    - I am having [gas trouble] since two years whenever I take rajma or outside food, weight and appetite are same as always
    - my [wind] could clear a room and I'm dying of embarrassment, it's been like this for ages with no bleeding or weight loss
    - he gets a [nervous stomach] before every presentation, same pattern for years, and it settles as soon as he's used the bathroom
    - I keep fretting about my [mild tummy gripes] even though last year's camera test was clear and nothing has changed since
    - since long time my belly makes [noises] and feels [little bit full] after onions, peppermint tea helps and I eat normal
    - my guts have always been a bit moody, [loose one week] and [sluggish the next], and I'd like to try a food diary
    - he has [mild stomach cramps] off and on and carries on as normal
    - my [irritable bowel] gives me [gassy discomfort], no different from usual
  brief:
    - I feel [bloated]
    - he has a [mild stomach ache]
    - '[slight tummy ache]'
    - my usual [IBS]
    - he gets [bloated] after meals
    - '[mild bloating]'
    - I get [mild stomach cramps] sometimes
    - his [IBS] is playing up
  clinical:
    - '[bloating]'
    - '[IBS], usual symptoms'
    - '[flatulence]'
    - '[mild abdominal discomfort]'
    - ?[lactose intolerance]
    - chronic [intermittent abd cramps], unchanged, pain free now
    - '[postprandial bloating], weight stable, soft non-tender'
    - '[mild abd pain] resolved after BM, eating well'
    - '[irritable bowel syndrome]'
    - '[chronic bloating]'
    - '[borborygmi]'
    - '[functional abdominal pain], stable'
    - '[IBS-D], baseline'
    - '[gas pains], mild'
    - '[gluten sensitivity]'
    - '[IBS-C], unchanged, wants dietary advice'
    - '[meteorism] for months, no alarm symptoms'
    - '[longstanding abdominal ache] 2/10, workup negative'
    - '[FODMAP intolerance], dietitian referral'
    - '[spastic colon], antispasmodic review'
    - '[occasional gripes], relieved by defaecation'
    - ?[SIBO], chronic [gassiness], well
    - '[stress-related GI symptoms], benign abdomen'
    - '[excess gas]'
    - longstanding [vague abdo ache], normal workup, wants dietitian
  extras: [gas, rumbling, burping, feeling full, stress]

- name: child with a mild tummy upset
  level: ROUTINE
  system: abdomen
  ages: [1, 12]
  onset: days
  pain: [0, 2]
  lay:
    - he has [runny poos] but is playing and drinking well
    - he [threw up once] at school and is now asking for snacks
    - he says his [tummy hurts] and then runs off to play
    - he has the [stomach bug] going round but is weeing normally and cheerful
    - he did an explosive [loose poop] all over the bath and is giggling about it
    - he [was sick] after too much cake and has been fine since
    - he gets a [bellyache] on school mornings that vanishes at weekends
    - his [diarrhea] is easing and he takes all his drinks
    - he gets [carsick] on every long drive and is fine once we stop
    - he has an [itchy bum] and we saw [threadworms] in his poo
    - his [stools are mushy] after lots of juice but he is full of beans
    - he [vomited twice] earlier, now keeps milk down and is bouncing around
    - he [puked once] at daycare and is now racing round the garden
    - he has had two [squishy diapers] but is eating and laughing
    - he has a [poorly tummy] yet polished off his tea
    - he [barfed] after spinning on the roundabout and is back to himself
    - his [poop is watery] but he is gulping Pedialyte and watching cartoons
    - he complains of a [sore belly] only when vegetables appear
    - he has [the runs] from nursery, with lots of wet nappies and smiles
    - he [coughed and spewed] one time, then finished his cereal
    - his [tummy ache] disappeared after a big poo and he is jumping about
    - he is [scratching his bottom] at night and classmates have [worms]
    - he has [slightly loose stools] while teething and is his usual cheeky self
    - he ate too many grapes and has [sloppy poo], no pain
    - he says he [feels sick] but is begging for ice lollies and building Lego
    - his [vomiting has stopped] and I wonder when he can go back to school
    - he has a [rumbly tummy] and [toots] a lot, playing as usual
    - he had a [blowout] in his pull-up but is bright and drinking
    - he gets [travel sick] on the bus and perks up straight after
    - his [poos are looser] on amoxicillin but he is lively and thirsty for milk
    - he [brought up] his party food once and then slept soundly
    - he has a [little stomach upset], still peeing plenty and chattering away
    - he is [picky with food] after a [tummy bug] but drinks and climbs everything
    - he gets a [nervous tummy] before swimming lessons and soon forgets it
    - he was [sick once] after the birthday party but has since polished off two slices of toast and is building a den
    - his [poop is looser] than usual since daycare on Monday, though he's guzzling water and chasing the dog round the yard
    - I'm worried sick because he had [two sloppy poos] today, but there's no blood and he's bouncing on the trampoline
    - he passed [soft motions] twice after eating mangoes, otherwise he is active, taking curd rice nicely and passing urine as usual
    - he said his [tummy felt funny] at breakfast and did one [runny poo], now he's singing along to cartoons with his juice
    - his bedroom looked like a disaster zone after he [puked once] last night, but he woke up cheerful and wanting pancakes
    - he has a bit of a [gurgly belly] that's going round his class, drinks are staying down and he's been out on his scooter
    - I panicked about appendicitis when he [spewed] yesterday, but he has no pain or fever and has eaten a full dinner
    - he has [mild diarrhoea] and is lively with a good appetite
    - he has a [slightly upset stomach] but is happy and drinking lots
  brief:
    - he has a [mild tummy ache]
    - he [threw up once], playing now
    - '[runny poo], drinking fine'
    - his [tummy is a bit upset]
    - he has [a little diarrhea]
    - '[mild tummy upset]'
    - he [vomited once], seems fine
    - '[slight tummy ache], still playing'
  clinical:
    - '[diarrhoea], playful'
    - '[vomited once], well'
    - '[mild tummy ache]'
    - '[pinworms] seen, playful'
    - '[toddler diarrhea]'
    - '[mild D&V], tolerating fluids, normal urine output'
    - '[loose stools] x3, active, moist mucosa, CRT normal'
    - '[abd ache] resolved, eating crisps in waiting room'
    - paeds [mild gastro]
    - '[threadworm]'
    - '[tummy upset], active'
    - '[enterobiasis]'
    - '[isolated emesis], playful'
    - '[minor diarrhea], hydrated'
    - '[resolved stomachache]'
    - '[viral GE], taking ORS, running around'
    - '[runny stool] x2, tears present, interactive'
    - '[post-tussive vomit] x1, well child'
    - '[vague bellyache], hops without pain'
    - '[antibiotic-related loose stool], happy, feeding'
    - '[transient nausea], tolerated popsicle'
    - '[functional tummy pain], school days only'
    - '[daycare stomach bug], wet diapers, smiling'
    - '[mild gastro], hydrated'
    - '[emesis] x2, passed PO challenge, running around'
  extras: [gas, picky eating, gurgly tummy, sore bottom, runny nose]

- name: child with persistent belly pain
  level: URGENT
  system: abdomen
  ages: [3, 14]
  onset: hours
  pain: [4, 7]
  vitals: [low_fever]
  lay:
    - he is curled on the sofa with [tummy pain] and will not eat or play
    - he [cannot hop] because his [belly hurts] on the right
    - he woke up crying with a [stomach ache] and it has not stopped
    - he has a [sore tummy], a [temperature] and has [vomited]
    - he walks bent over and [guards his belly] with his hands
    - he pushes my hand away when I touch his [painful stomach]
    - his [bellyache] is getting worse in spite of Calpol
    - he points to his belly button and says the [pain] is [moving lower]
    - he was sent home from school [clutching his tummy] and keeps [being sick]
    - he has [bad stomach cramps] that make him cry and he refuses even ice cream
    - he does not want to get off the bed as his [abdomen hurts] to move
    - he is normally tough but this [tummy ache] has him [in tears]
    - he has been [whimpering] for hours that his [tummy hurts]
    - he lies in a ball with [belly pain] and ignores his tablet
    - he asks to be carried because walking makes his [stomach hurt]
    - he has a [sore belly] that ibuprofen has not helped and looks [peaky]
    - he [cries] at every bump in the car and [holds his abdomen]
    - he missed football with [stomach pains] that are still building
    - he has [pain low down] in his tummy and a [fever], and skipped two meals
    - he will not let me button his trousers over his [tender tummy]
    - he keeps waking and [sobbing] about his [achy belly]
    - he is unusually quiet, [off his food] and rubbing his [painful middle]
    - he [doubles up] with [tummy cramps] every few minutes but is alert
    - he refuses to jump because of a [sharp pain] in his side
    - he has [puked] three times and the [stomachache] is no better afterwards
    - he says there is a [big owie] in his belly and will not stand straight
    - he did a poo but the [bad tummy pain] has carried on regardless
    - he shuffles along clutching the [right side] of his [sore stomach]
    - the pediatrician wants an ultrasound today for his [ongoing abdominal pain]
    - he had a sore throat and now has [constant belly pain] and feels hot
    - he [tenses up] when his [tummy is pressed] and says it really hurts
    - he left his own party to lie down with [worsening gut ache]
    - he has had a [poorly tummy] all night, [hurting] more each hour
    - he picks the saddest face on the chart for his [stomach pain]
    - he got sent home from school with a [sore tummy] and six hours later he's still [walking hunched over], though he talks normally
    - he turned down pizza, which never happens, and keeps pointing to the [right of his belly] saying it [hurts more] than this morning
    - he is complaining of [stomach pain] since last night, we gave ajwain water and syrup but he is [not taking food]
    - his [bellyache] woke him twice overnight and doing a poo hasn't helped, he's alert but only wants to lie with a hot water bottle
    - he [winced] climbing into the car seat and has been [holding his tummy] all afternoon, he was also sick once
    - he have [pain near belly button] all the day and [small fever], he drinks water but does not want to play
    - he quit halfway through soccer practice yesterday with a [stomachache] that [hasn't let up], and Tylenol barely made a dent
    - he pushes my hand away when I press his [lower tummy], it's been [hurting nonstop] since breakfast although he's awake and watching cartoons
    - he has [constant belly pain] and has [thrown up] his breakfast
    - his [stomach is tender] low down and he is [feverish] and off his food
  brief:
    - he has a [bad tummy ache]
    - his [tummy pain] [won't stop]
    - '[tummy pain] [getting worse]'
    - he's [crying] with [tummy pain]
    - his [tummy really hurts]
    - '[bad tummy ache], [not eating]'
    - his [tummy ache] [keeps getting worse]
    - '[constant tummy pain] all day'
  clinical:
    - peds [abd pain]
    - '[abdo pain], [fever]'
    - '[tummy pain], [vomiting]'
    - '[RLQ tenderness]'
    - ?[mesenteric adenitis]
    - '[central abdo pain], pain on hopping, off food'
    - '[abdominal pain] waking from sleep, [tender], alert'
    - '[persistent belly pain], reluctant to walk, r/o appendicitis'
    - paediatric [abdominal pain]
    - child, [persistent stomachache]
    - '[periumbilical tenderness], child'
    - '[worsening belly pain]'
    - '[RIF tenderness], paeds'
    - '[mesenteric lymphadenitis]'
    - '[ongoing tummy ache]'
    - '[positive jump test], [low grade fever]'
    - '[crying] with [abd pain], antalgic gait'
    - '[colicky abdominal pain], [emesis] x3, alert'
    - '[lower abd tenderness], PAS 6'
    - '[nocturnal abdo pain], unrelieved by paracetamol'
    - '[voluntary guarding], refusing meals, well perfused'
    - pediatrician referral, [abdominal pain], needs US
    - '[focal belly tenderness], ?early appendicitis'
    - '[abd pain], [anorexia]'
    - worsening [periumbilical pain], tearful, [vomit] x3
  extras: [no appetite, nausea, flushed cheeks, clinginess, tiredness]

- name: bowel obstruction or strangulated hernia
  level: EMERGENCY
  system: abdomen
  ages: [40, 95]
  onset: hours
  pain: [7, 10]
  vitals: [tachycardia, hypotension]
  lay:
    - his belly is [swollen like a drum] and his [vomit smells of faeces]
    - I cannot pass stool or gas, am [vomiting green] and the [pain is severe]
    - his [hernia is stuck] out, [purple] and agonising
    - my [groin lump] has gone hard, will not push back, and I [keep vomiting]
    - he has [violent cramps], a [hugely distended stomach] and brings up brown fluid
    - I had a [blocked bowel] before and this is the same [agony] and [vomiting]
    - nothing has come from his stoma and he is [blown up], [writhing] and being sick
    - the [bulge] at my navel has turned [dark and hard] and hurts unbearably
    - he is [throwing up poo] and his [abdomen is tight] and enormous
    - I am [massively bloated] with waves of [terrible pain] and cannot even fart
    - his doctor thinks he has a [twisted bowel] and he is [grey with pain]
    - I do not like to trouble you but my [hernia] is [black and blue] and I am [vomiting]
    - his [bowels have stopped] completely and he is [vomiting foul brown] liquid
    - my [rupture] will not go back in and the [pain is excruciating]
    - his belly is [like a beachball] and he is [screaming] and [retching]
    - I am [puking stuff] that stinks of sewage and my [stomach is huge]
    - his [hernia is trapped], red hot and rock solid, and he keeps [being sick]
    - no poop or wind for days, now [agonising cramps] and [bile vomit]
    - he has a [hard swelling] down into his groin, [unbearably tender], and is [vomiting]
    - my adhesions have [blocked my intestines] again and I am [in agony]
    - he has bowel cancer, nothing is passing, and he [vomits faeces]
    - I lifted a box, my [hernia jammed out], and I am [sweating with pain]
    - his [gut is kinked] and his [tummy keeps swelling] with [dreadful pain]
    - my colostomy is empty, my [abdomen is ballooning] and I [vomit constantly]
    - the [lump] on his operation scar is [turning black] and he is [throwing up]
    - I can see [loops rippling] under my swollen belly with each [horrible spasm]
    - his doctor says the [hernia is strangling] his bowel
    - I have a [complete blockage] in my gut and [dark green vomit] keeps coming
    - he is [bloated to bursting], cannot break wind, and is [pale and clammy]
    - my [belly button hernia] is suddenly [hard and discoloured] and I cannot stop heaving
    - he thought it was constipation but his [sick looks like stool]
    - a [tense knot] at the top of my thigh is [agony] and I am [spewing]
    - his [stomach is stretched tight] and he [brings up litres] of smelly fluid
    - my [hernia] always went back before, now it is [stuck fast] and [severely painful]
    - the [lump in my groin] has gone [hard and purple] since I shifted the sofa, it won't push back and I can't stop heaving
    - he hasn't pooped or even farted in four days, his [gut is huge] and now he's [puking brown stuff] that stinks like a sewer
    - sorry to bother you, my [hernia is stuck out] and rather dark and tender today, and I've [been sick] five or six times
    - his [stomach is fully bloated], no motion or gas is passing since three days and he is [vomiting green] again and again, rolling with pain
    - please help, [waves of agony] through my belly, it's [blown up tight] and nothing comes out below while every sip comes straight back up
    - he reckons it's only constipation, but he [can't pass wind], his [tummy is rock hard] and he keeps [bringing up bile] into a bucket
    - the [ball near my navel] became red and like stone, it not go inside anymore, I have [terrible pain] and vomit all night
    - I expect it'll shift by itself, but my [stoma has stopped] for two days, my [belly has ballooned] and what I'm vomiting smells like manure
    - he has a [trapped hernia] with [severe pain] and nonstop retching
    - my [stomach is ballooning], the [cramps are excruciating] and I am vomiting foul brown stuff
  brief:
    - I'm [vomiting poo]
    - his [hernia is stuck] and [purple]
    - '[blocked bowel], [severe pain]'
    - my [hernia is stuck], [in agony]
    - he's [throwing up feces]
    - '[strangulated hernia]'
    - I [can't poop], [vomiting in agony]
    - his [bowel is blocked], [vomiting green]
  clinical:
    - '[strangulated hernia]'
    - '[feculent vomiting]'
    - '[sigmoid volvulus]'
    - '[SBO], [severe pain]'
    - '[incarcerated hernia], [vomiting]'
    - '[distended tympanic abdo], [bilious emesis], no flatus, tachy'
    - '[irreducible inguinal hernia], [dusky skin], exquisitely tender'
    - '[obstipation], [gross distension], [severe colic], prior laparotomy'
    - '[small bowel obstruction], severe'
    - '[acute intestinal obstruction]'
    - '[cecal volvulus]'
    - '[faeculent emesis]'
    - '[obstructed femoral hernia]'
    - '[complete LBO]'
    - '[strangulated bowel]'
    - '[high-grade SBO]'
    - '[non-reducible umbilical hernia], [discolored], [emesis]'
    - '[absolute constipation], [tinkling sounds], [severe pain]'
    - '[adhesive obstruction], [peritonism], tachycardic'
    - '[mechanical ileus], [copious bilious vomiting]'
    - '[large bowel obstruction], [caecal tenderness]'
    - '[incarcerated ventral hernia], 10/10 pain'
    - '[blocked stoma], [massive distention], [vomiting]'
    - '[gastric volvulus], [retching], shocked'
    - '[bowel obstruction], [guarding]'
    - '[tense distended abdomen], [faeculent vomit], looks unwell'
  extras: [retching, sweating, dry mouth, hiccups, foul breath]

- name: ruptured aortic aneurysm
  level: EMERGENCY
  system: abdomen
  ages: [58, 92]
  onset: minutes
  pain: [7, 10]
  vitals: [hypotension, tachycardia]
  lay:
    - he has a [tearing pain] from his belly to his back and [collapsed]
    - I have a known [aneurysm] and a [sudden pain] in my stomach and back
    - he has a [pulsing lump] in his abdomen and [terrible back pain]
    - something [ripped] deep in my belly and I am [going faint]
    - he grabbed his side with [sudden severe pain] and went [ashen and sweaty]
    - they monitor my [swollen aorta] and now my [back and belly hurt] badly
    - he [passed out] with [stomach pain] and his legs are cold and blotchy
    - I can feel a [throbbing mass] above my navel and the [pain is intense]
    - he calls it backache but he has an [aortic aneurysm] and is [grey and clammy]
    - out of nowhere I got [searing abdominal pain] through to my spine and [blacked out]
    - his [triple A] was due for repair and he now has [severe flank pain]
    - I had a stent in my aorta and have [sudden belly agony] and [cold sweats]
    - he has a [bulging artery] in his belly and [sudden awful backache]
    - I can see a [heartbeat in my stomach] and the [pain is ferocious]
    - he cried out about his [lower back], turned [white] and [dropped to the floor]
    - my [aneurysm] measured six centimetres and now my [groin and back hurt] terribly
    - the paramedic thinks his [main artery has burst] in his abdomen
    - I have a [ripping feeling] behind my navel and my [legs are going numb]
    - he has [abrupt agonising loin pain] and [faints] whenever he sits up
    - screening found my [enlarged aorta] and today my [tummy is suddenly painful]
    - his [belly is pulsating] and swelling and he is [barely conscious]
    - it felt like a [kick in the spine], now [belly pain] and [tunnel vision]
    - he has an [AAA] and woke with [crushing pain] in his side
    - I had an [aortic graft] and now have [severe back pain] and feel [faint]
    - he [keeled over] clutching his stomach and his [pulse is thready]
    - a [beating swelling] in my abdomen has become [very tender] and I am [dizzy]
    - he has [purple bruising] on his flanks, [fierce belly pain] and cold sweat
    - they were watching a [ballooned blood vessel] in my tummy and it [suddenly hurts]
    - he thinks it is a kidney stone, but he has an [aneurysm] and [fainted]
    - a [splitting pain] shot from my gut into my back and I [crumpled]
    - his [abdominal aneurysm] may be [leaking], he is restless and [deathly pale]
    - I felt [something give way] inside, with [terrible back pain] and [drenching sweat]
    - he [lost consciousness] on the toilet after [sudden back and belly] pain
    - I refused surgery for my [aorta] and now have [unbearable stomach pain]
    - he was raking leaves when something [ripped in his belly] and back, now he's on the lawn [ashen] and dripping sweat
    - I'm probably being silly, but there's a [throbbing lump] above my navel and a sudden [dreadful backache] that makes me feel faint
    - the hospital has been keeping an eye on my [swollen main artery], and ten minutes ago a [searing pain] shot through to my spine
    - he got up from his recliner, yelled that his [gut was splitting] right through to his back, and [keeled over]
    - all of a sudden he is having [unbearable back pain] and [stomach is pulsating], body has become cold and he is not able to sit
    - I expect it's lumbago, only it [struck my back] and tummy all at once and I've [blacked out] twice on the landing
    - doctor told before that my [aorta is too wide], now comes [terrible belly pain] like knife and my eyes go dark
    - he's waiting for his [triple A repair] and mentions a new [deep flank pain], he wants to finish his tea but looks awfully grey
    - he has [sudden ripping stomach pain] and is [too faint to sit]
    - my [aneurysm] area is suddenly [very painful] and I feel I will [pass out]
  brief:
    - my [aneurysm] has [burst]
    - he has [tearing belly pain], [collapsed]
    - '[ruptured aneurysm]'
    - I have [sudden tearing stomach pain]
    - his [aneurysm] is [leaking]
    - '[pulsing belly lump], [severe pain]'
    - I have an [aneurysm], [sudden agony]
    - his [aorta] has [burst]
  clinical:
    - '[ruptured AAA]'
    - '[pulsatile abdominal mass], [pain]'
    - ?[leaking aneurysm]
    - '[abd pain], [syncope]'
    - '[symptomatic AAA]'
    - known AAA, [sudden back pain], [hypotensive], grey
    - '[tearing abdo pain] rad to back, [collapse]'
    - s/p EVAR, [acute flank pain], [diaphoretic], weak femorals
    - '[abdominal aortic aneurysm rupture]'
    - '[rAAA]'
    - '[tender aortic aneurysm]'
    - '[aortic rupture]'
    - '[leaking triple A]'
    - '[ruptured iliac aneurysm]'
    - '[impending aneurysm rupture]'
    - '[expansile mass], [shock]'
    - '[contained rupture], infrarenal aorta'
    - '[loin pain], [collapse], vasculopath'
    - POCUS [aorta 7 cm], [acute pain]
    - '[endoleak] with [severe lumbar pain]'
    - '[Grey Turner sign], known aneurysm, [hypotension]'
    - '[ripping abdominal pain], [mottled legs]'
    - '[retroperitoneal haematoma] from AAA'
    - ?[aortoenteric fistula], prior graft, [shocked]
    - '[AAA], [severe abd pain]'
    - '[sudden abd/back pain], [pulsatile mass], near syncope'
  extras: [cold sweat, grey skin, cold legs, nausea, dizziness]

- name: blocked bowel in a baby
  level: EMERGENCY
  system: abdomen
  ages: [0.02, 2]
  onset: hours
  vitals: [tachycardia]
  lay:
    - he is [vomiting bright green] and his [tummy is swollen]
    - he [screams] and pulls his knees up, then goes [pale and limp]
    - his nappy has [red jelly] in it and he has [screaming fits]
    - he seems settled but his [sick is dark green] like spinach
    - his [belly is hard] and shiny and he [shrieks] when it is touched
    - he has bouts of [inconsolable crying] and [bloody slime] in his diaper
    - he keeps [throwing up bile] and has stopped pooing
    - he has a [hard purple lump] in his groin and is [vomiting] and screaming
    - he goes [white and floppy] between waves of [belly pain]
    - his [stool looks like jam] and he is [hard to rouse]
    - he brought up [green fluid] twice and refuses every feed
    - his [stomach is blown up] and dusky and he is [grunting]
    - his [spit-up is grass green] and he will not take the bottle
    - he [draws his legs up] shrieking every fifteen minutes, then lies [lifeless]
    - his poop is [like cranberry sauce] and he keeps [vomiting]
    - his [tummy is tight] as a drum and he [throws up everything]
    - he [puked lime coloured] liquid across the cot
    - he has [blood and mucus] in his nappy and [spells of agony]
    - his [belly is ballooning], with no poo or wind, and he is [listless]
    - I can feel a [sausage lump] in his tummy and he [screams in waves]
    - his [vomit smells of poo] and his [abdomen is bulging]
    - the doctor thinks his [bowel has telescoped] into itself
    - his [groin hernia is stuck] and hard and he [cannot be comforted]
    - he has [pea green stains] on his bib from [repeated vomiting]
    - he goes [grey and sweaty] with each [bout of screaming], clutching his belly
    - his [stomach looks bluish] and swollen and he is [too weak to suck]
    - he has stopped filling diapers with stool and [spews dark bile]
    - he [arches and howls], [vomits], then is [strangely drowsy], over and over
    - they suspect a [twisted gut] because his [sick turned green]
    - his [veins stand out] on his [rock hard tummy] and he keeps retching
    - he passed [dark red goo] instead of poo and is [limp]
    - he has Hirschsprung disease and is now [hugely bloated], [feverish] and vomiting
    - he is quiet now but has [thrown up emerald] fluid three times
    - he has [piercing cries] with knees to chest and [raspberry coloured stools]
    - he just brought up [sick like spinach water] all over the cot sheet and his [belly is drum tight]
    - he has [fits of shrieking] every quarter of an hour and I've just found something like [redcurrant jelly] in his nappy
    - he's quiet now so maybe it's nothing, but his last three [spit-ups were dark green] and he looks [washed out]
    - he has passed no motion or gas for two days, his [stomach is ballooning] and the [vomit is green] in colour
    - please hurry, he curls into a ball [howling] and then lies there [like a rag doll], and there's [bloody slime] in his diaper
    - his little [belly is hard] and shiny, he [throws out green liquid] after each milk and has no more force to cry
    - he has a [hard purple lump] in his groin that won't go back, and he's been [screaming and puking] since bath time
    - I'd put it down to colic, only he's rather [floppy] between the crying spells and his [poo looks like jam]
    - he has [green vomit] and a [tight bloated belly]
    - he [draws up his legs] howling and has passed [blood and mucus]
  brief:
    - he's [vomiting bright green]
    - he has [red jelly poo], [screaming]
    - '[green vomit], [swollen belly]'
    - his [tummy is swollen], he's [floppy]
    - he [screams] then [goes limp]
    - '[bloody jelly diaper], [very pale]'
    - he's [throwing up green], [belly hard]
    - '[green vomit] and [floppy]'
  clinical:
    - infant [bilious vomiting]
    - ?[intussusception]
    - '[redcurrant jelly stool]'
    - '[malrotation], [volvulus]'
    - '[green emesis], [distension]'
    - '[episodic screaming], legs drawn up, [pallor], [lethargy]'
    - '[bile stained vomit], [tense abdomen], not feeding'
    - '[sausage shaped mass] RUQ, [bloody stool], listless'
    - '[midgut volvulus]'
    - '[ileocolic intussusception]'
    - neonatal [bowel obstruction]
    - '[currant jelly stools]'
    - '[bilious emesis], newborn'
    - '[necrotizing enterocolitis]'
    - '[Hirschsprung enterocolitis]'
    - infant [incarcerated hernia]
    - '[target sign] on US, [lethargic] infant'
    - '[paroxysmal crying], [PR blood], [vomiting]'
    - '[distended shiny abdomen], neonate, [mottled]'
    - ?[NEC], [bloody stools], ex-preterm
    - '[double bubble] on AXR, [green vomit]'
    - '[whirlpool sign], ?malrotation'
    - '[intestinal invagination], [floppy episodes]'
    - '[duodenal obstruction], [bilious aspirates]'
    - '[bilious emesis], [lethargic]'
    - '[colicky pain] with [currant jelly stool], pale between episodes'
  extras: [refusing feeds, pale skin, sleepiness, crying, dry nappies]

- name: baby with spit-up, wind or hard stools
  level: ROUTINE
  system: abdomen
  ages: [0.1, 1.5]
  onset: days
  lay:
    - he [spits up] a little milk after feeds but is gaining weight and smiling
    - he is [windy] and [fussy] in the evenings and settles with a cuddle
    - he [possets] on every outfit we own yet feeds happily
    - his [poos are firm] since starting solids and he is otherwise content
    - he [goes red and strains] but what comes out is soft
    - he has [mild reflux] and plenty of wet nappies
    - his [poop turned green] and I am terrified, though he is feeding and cooing
    - he has [colic] at the same hour each night and is happy all day
    - he gets [hiccups] after each bottle and does not seem bothered
    - he [skipped a poo] but his tummy is soft and he feeds well
    - he [dribbles milk back] when burped and is thriving
    - he is [gassy] on the new formula, alert and finishing his bottles
    - he [brings up a mouthful] after nursing and grins straight afterwards
    - he is [hard to burp] but feeds eagerly and sleeps well
    - he [grunts when pooping] and then is perfectly content
    - his diaper had [little pellets] after rice cereal, and he is playful
    - he [spills curdled milk] on my shoulder yet is outgrowing his clothes
    - he [squirms with gas] until we bicycle his legs, then smiles
    - he is breastfed and [poos only weekly], soft, and he is chubby and happy
    - he [farts] like a trooper and I wonder about gripe water
    - his [stools are seedy] and mustard yellow, is that normal, he is thriving
    - he has a [witching hour] of grizzling but calms when rocked
    - he is [a bit sicky] if laid flat after a bottle, weight is good
    - his [tummy gurgles] during feeds and he is not upset by it
    - he [overflows] when he guzzles too fast, just a teaspoon of milk
    - he is [a little constipated] on formula but drinks every ounce
    - there are [bits of carrot] in his poo since weaning, he is cheerful
    - he has [trapped wind] that Infacol eases, with lots of wet nappies
    - he [burps up formula] now and then and the health visitor is pleased with him
    - he [pushes hard] for a [clay-like poop] and then goes back to babbling
    - a [trickle of milk] came out his nose while burping, he is fine now
    - he gets [cranky after feeds] for a few minutes until he passes gas
    - he is a [happy spitter] and we are drowning in laundry
    - he has [fewer dirty nappies] than before but his belly is squishy and he giggles
    - he leaves a [dribble of curdled milk] on my shoulder after most bottles, then grins and goes looking for more
    - his poos have been like [rabbit pellets] since we changed formula, though he goes every day and feeds with gusto
    - he turns red and [grunts] so loudly I get scared, then out comes a [big fart] and a soft poop and he's cooing again
    - he is [bringing out little curd] after feeding when we lay him flat, weight is increasing nicely and he is very playful
    - I keep reading horror stories about [spit-up], his is only a spoonful, never green or forceful, and he soaks plenty of diapers
    - he takes ages to [burp] after the bedtime feed and [squirms] until it comes up, then sleeps like a log
    - he make [hard small poo] since we start the rice cereal, belly is soft and he laugh and drink normal
    - his bibs look like a disaster zone from all the [posseting], but there's no choking or blood and he's a chubby, cheerful little thing
    - he [brings up milk] in small mouthfuls and is bright and growing
    - he passes [little hard pellets] but is cheerful and eating
  brief:
    - he [spits up] after feeds
    - he's [a bit gassy]
    - '[a little spit-up]'
    - he has [hard poos], feeding well
    - he has [mild colic]
    - '[gassy] but feeding well'
    - he [spat up] a little milk
    - '[windy] after his bottle'
  clinical:
    - '[milky spit-up], growing well'
    - '[evening colic], consolable'
    - '[posseting]'
    - '[gassy], feeding well'
    - infant [constipation], well
    - '[small milky regurgitation], non-bilious, good weight gain'
    - '[evening fussiness], consolable, afebrile, normal wet diapers'
    - '[firm stools] since weaning, abdo soft, smiling'
    - '[physiological reflux], infant'
    - '[infantile colic], thriving'
    - '[infant dyschezia]'
    - '[happy spitter]'
    - '[wind], well baby'
    - '[spitting up], mild'
    - '[normal stool variation]'
    - '[uncomplicated GER]'
    - '[effortless spilling], tracking centiles'
    - '[infrequent soft stools], breastfed, content'
    - '[overfeeding], small spit-ups, alert'
    - '[pellet stools] after formula change, thriving'
    - '[aerophagia], burping advice, well hydrated'
    - '[straining], soft BM, vigorous feeder'
    - '[benign hiccups], normal exam'
    - '[mild gassiness], simethicone query, settles easily'
    - '[mild infant reflux]'
    - '[effortless spit-ups] after feeds, alert, well hydrated'
  extras: [hiccups, wind, drooling, squirming, burping]

- name: diverticulitis or colitis flare
  level: URGENT
  system: abdomen
  ages: [20, 85]
  onset: days
  pain: [4, 7]
  vitals: [low_fever]
  lay:
    - he has a [constant pain] low on the left of his belly and a [mild fever]
    - my [diverticulitis] is back and it [hurts to walk]
    - his [Crohn's is flaring] with [cramps] and ten trips to the toilet a day
    - I have [diarrhea] with [mucus and streaks] of blood and a sore gut
    - he has had [foul watery stools] and [belly pain] since finishing antibiotics
    - my [colitis] is much worse and the steroids are not holding it
    - he is [tender] in his lower left stomach and [shivery]
    - I have a [deep ache] above my left hip that is growing, and I feel [hot]
    - he came back from abroad with [slimy diarrhoea], [gripes] and a temperature
    - my [bowel disease] has me up all night with [pain] and [loose stools]
    - his stoma is [pouring watery output] and his [gut is cramping]
    - I have a [throbbing swelling] beside my anus and a [fever], and cannot sit
    - the [pouches in my colon] are infected again and my [left side hurts]
    - his [ulcerative colitis] has flared with [urgency] and [bloodstained slime]
    - I missed my Humira and now have [gut pain] and [frequent diarrhoea]
    - he has [bad cramping] at the bottom left of his tummy with [chills]
    - I keep feeling I must poo but pass only [pus and mucus], with [cramps]
    - his [C diff] seems to be back, [stinking diarrhea] eight times a day
    - I have a [boil by my bumhole] that is growing, [hot] and very painful
    - he has [Crohn's] and is [losing weight] with [worsening belly pain]
    - my [IBD] is out of control and I am running to the loo hourly
    - he has diverticular disease and a [steady stabbing] in his left lower gut
    - my [J-pouch is inflamed], with [cramps] and a low fever
    - his [anal fistula] has [swollen up] and is leaking pus, and he feels hot
    - I am on antibiotics for [diverticulitis] but the [pain is increasing]
    - he has [dysentery] from his trip, with [belly spasms] and flecks of blood
    - my [colon feels inflamed], [sore] down the left side, and I have night sweats
    - he keeps having [accidents] from his [colitis] and mesalazine is not working
    - I empty my [ileostomy] twice as often and my [abdomen aches]
    - he has a [deep pain] in his rectum with [swelling] and a temperature
    - the bowel nurse says my [flare-up] needs blood tests and steroids today
    - his [left lower belly] [hurts] with each cough and he is off his food
    - my [proctitis] is much worse, with [painful straining] all day long
    - he has [mouth ulcers], sore joints and [bad cramps], his usual Crohn's attack
    - there's been a [steady ache] above my left hip since Sunday, every speed bump makes me wince and I'm a bit [feverish]
    - he's been to the loo eight times today with [blood and slime], his colitis tablets aren't holding it, but he's up and drinking
    - my Crohn's is kicking off big time, [cramping] and [running to the toilet] all night, and now I've got a [temperature]
    - I am having [continuous pain] in left lower abdomen with [fever] since yesterday, last time the doctor gave antibiotics for bowel pouches
    - he can't stand his belt touching the [tender spot] low on his left side, he's [off his food] and warm to the touch
    - my bowel disease was quiet one year, now [diarrhea with mucus] ten times in day and [belly pain], I can still drink water
    - I left my shift early because my [lower left gut] has been [hurting worse] for two days and I'm getting [chills]
    - he finished his steroids last week and the [bloody diarrhoea] is back with [griping pains], he's tired but not faint
    - he has worsening [left lower tummy pain] like his last bowel infection
    - my [ulcerative colitis] has flared with [bad cramping] and frequent motions
  brief:
    - my [diverticulitis] is [flaring]
    - he has a [bad Crohn's flare]
    - '[colitis flare], [bloody diarrhea]'
    - I'm having a [bad colitis flare]
    - his [diverticulitis] is back, [hurts badly]
    - '[left belly pain] and [fever]'
    - my [Crohn's] is [flaring badly]
    - he has [diverticulitis] and a [fever]
  clinical:
    - '[LLQ pain]'
    - ?[diverticulitis]
    - '[Crohn''s flare]'
    - '[LIF pain], [fever]'
    - '[perianal abscess]'
    - '[UC flare], BO x8/day, [cramping], haemodynamically stable'
    - '[diarrhea] and [abd pain] post abx, r/o C diff'
    - '[L lower quadrant tenderness], hx diverticular disease, no guarding'
    - '[acute diverticulitis]'
    - '[ulcerative colitis exacerbation]'
    - '[IBD flare]'
    - '[left lower quadrant pain]'
    - '[infectious colitis]'
    - '[pouchitis]'
    - '[ischiorectal abscess]'
    - '[left iliac fossa pain]'
    - '[sigmoid diverticulitis], uncomplicated, febrile'
    - '[terminal ileitis], [pain], CRP elevated'
    - '[tenesmus], [mucoid stools], calprotectin high'
    - '[recurrent C. difficile], stable obs'
    - '[high output ileostomy], [cramps]'
    - '[perirectal abscess], needs I&D'
    - '[dysentery], returned traveller, normotensive'
    - '[inflammatory bowel disease] relapse, on infliximab'
    - '[IBD exacerbation]'
    - '[colitis], [mucoid stools] with [lower abdo pain]'
  extras: [bloating, nausea, tiredness, poor appetite, chills]

- name: jaundice or fluid in the belly
  level: URGENT
  system: abdomen
  ages: [25, 88]
  onset: days
  pain: [0, 5]
  lay:
    - his [eyes have turned yellow] though he is alert and has no fever
    - my [skin is yellow] and my [pee is dark] as tea
    - he has liver disease and his [belly is filling up] with fluid again
    - I need my [ascites] drained, it is tight and uncomfortable
    - he looks [jaundiced] and is [itching] all over
    - my [stools are pale] as putty and people say I [look yellow]
    - his [abdomen is swelling] so fast that his trousers will not close
    - I have [hepatitis] and have gone a [mustard colour] with nausea
    - he drinks heavily and now has a [yellow tinge] and a [big swollen stomach]
    - my doctor rang to say my [liver tests] are [very high] and need repeating today
    - he has a bile duct stent and the [yellowness] is coming back
    - since the new tablets the [whites of my eyes] are [yellowish]
    - he has gone [yellow all over] but is chatting and eating
    - my [urine is like cola] and my [face looks sallow] and yellow
    - his [belly is sloshing] with [fluid] and needs tapping again
    - I look [orange] in the mirror and keep [scratching] all night
    - his [poo is chalky white] and his [eyes are lemon coloured]
    - I have cirrhosis and my [stomach has swollen] despite the water pills
    - he has a [yellow cast] to his skin and has been [losing weight]
    - my [bilirubin has shot up] and the clinic wants me scanned today
    - his tummy is [tight with water] and his navel has popped out
    - I caught [hepatitis A] abroad and am turning [golden], no confusion
    - he has pancreatic cancer and is newly [jaundiced], with no temperature
    - I have gained ten pounds of [fluid] in my [abdomen] and feel stretched
    - his [bile drain] has stopped and he is [going yellow] but feels okay
    - my workmates noticed my [eyeballs are yellow] and I feel [run down]
    - he is [leaking fluid] from where his [swollen belly] was drained
    - I took bodybuilding supplements and now have [yellowing skin] and [brown pee]
    - his [liver is enlarged] and his [waist keeps expanding], he is thinking clearly
    - my [belly is bulging] with [liquid] so I can only eat a few bites
    - he is the [colour of a banana] but has no pain at all
    - I have [clay coloured stools], [itchy palms] and a yellow look
    - his [legs and belly] are [waterlogged] from his bad liver, breathing is fine
    - my cancer is causing [fluid build-up] in my tummy and it is getting uncomfortable
    - a colleague pointed out that the whites of my [eyes look mustard], and I've been [itching all over] since the weekend
    - his [belly has filled up] like a water balloon this week and his trousers won't fasten, though he's breathing easily and chatting
    - since four days my [eyes are yellowish] and [urine is like turmeric], there is no fever but I cannot face food
    - he's gone the [colour of custard] since Tuesday and his [stools are pale] as putty, he's still sharp enough for the crossword
    - I have a bad liver and my [stomach is sloshing] with fluid again, it's [tight and heavy] and I can't bend to tie my shoes
    - I caught myself in the gym mirror and I'm [yellow like a Simpson], my [pee is brown] too, but no real pain
    - he had his abdomen drained last month and it's [swelled right back up], his [ankles are puffy] but he isn't muddled or feverish
    - my [skin became lemon colour] in the last three days and I [scratch all night], I can still walk and think normal
    - he has new [jaundice] and is [off his food] but thinking clearly
    - I have cirrhosis and my [tummy is distended] with [fluid]
  brief:
    - my [skin has turned yellow]
    - his [eyes are yellow]
    - '[yellow skin] and [dark pee]'
    - I have [jaundice]
    - he has [turned yellow]
    - '[belly filling with fluid]'
    - my [eyes have gone yellow]
    - he looks [jaundiced]
  clinical:
    - '[jaundice]'
    - '[ascites]'
    - '[abdominal distension]'
    - '[elevated LFTs], [icteric]'
    - '[painless jaundice]'
    - cirrhosis, [tense ascites], for paracentesis, afebrile, oriented
    - '[scleral icterus], [dark urine], pale stools, A&Ox4'
    - ?[acute hepatitis], [yellow skin], nausea, no confusion
    - '[icterus]'
    - '[obstructive jaundice]'
    - '[hyperbilirubinemia], adult'
    - '[new onset ascites]'
    - '[yellow sclerae]'
    - '[cholestasis], [pruritus]'
    - '[malignant ascites]'
    - '[increasing abdominal girth]'
    - '[shifting dullness], CLD, no encephalopathy'
    - needs [therapeutic paracentesis], comfortable at rest
    - '[alcoholic hepatitis], [jaundiced], GCS 15'
    - '[acholic stools], [choluria], apyrexial'
    - ?[blocked biliary stent], bilirubin rising, afebrile
    - ?[drug-induced liver injury], [icteric], alert
    - '[recurrent ascites], for drain, non-tender'
    - '[viral hepatitis], [yellow discoloration], oriented'
    - new onset [icterus]
    - '[increasing abdominal girth], known liver disease, alert'
  extras: [itching, dark urine, tiredness, poor appetite, swollen ankles]

- name: liver failure or infected bile duct
  level: EMERGENCY
  system: abdomen
  ages: [35, 90]
  onset: hours
  pain: [2, 8]
  vitals: [fever, tachycardia, hypotension]
  responsiveness: voice
  lay:
    - he has turned [yellow] and is [confused] and hard to keep awake
    - I am [jaundiced] with [violent shivers] and pain under my right ribs
    - he has cirrhosis and is [talking nonsense] with [flapping hands]
    - my [eyes are yellow], I have a [raging fever] and I nearly fainted
    - his liver is bad and today he [barely wakes up]
    - my fluid filled [belly is very painful] and I am [burning up] and muddled
    - he has gallstones and is now [yellow], [shaking] and [delirious]
    - since my bile duct procedure I have [rigors] and [yellow skin] and cannot stand
    - he is only [sleepy], but he is [deep yellow] and does not know where he is
    - I have [liver failure] and [cannot think straight] or stay awake
    - he stopped his lactulose and is [disoriented] and [slurring]
    - I had a liver transplant and now have [jaundice] and a [high fever]
    - his [liver is shutting down] and he [does not recognise us]
    - I am [yellow] with a [temperature of 104] and my [teeth are chattering]
    - he has cirrhosis and we [cannot rouse him] properly
    - my [ammonia is high] again and I am [getting muddled] and dropping things
    - he is [bright yellow], [agitated] and seeing things that are not there
    - I have a bile stent and am [shaking uncontrollably] with [fever]
    - his [breath smells musty], his [eyes are yellow] and he is [very drowsy]
    - they say my [bile duct is infected] and it has got into my blood
    - he has end stage liver disease and is [acting bizarrely], wandering undressed
    - my [skin is orange], I [bleed from my gums] and keep [nodding off]
    - he has [jaundice], [chills] and awful belly pain, and [collapsed] in the hall
    - I have ascites and now a [high fever] and [agonising tummy]
    - he is a heavy drinker, [yellow as a lemon], and [slipping into a coma]
    - I have hepatitis and [cannot remember] the day or [keep my eyes open]
    - his [hands jerk] when held out and he is [rambling], his liver is scarred
    - my [gallstone is stuck], I have turned [yellow], and I am [boiling hot]
    - he is on the liver transplant list and suddenly [makes no sense]
    - I have cirrhosis, have [stopped peeing] and am [yellower] and foggy
    - he has [dark urine], [yellow eyes] and [drenching fevers] and looks dreadful
    - pus is in my [bile drain] and I am [feverish] and [faint]
    - since his liver shunt he is [stuporous] and only groans
    - after herbal pills I went [yellow] and now I am [disoriented] and vomiting
    - he's gone the [colour of mustard] and just tried to put his shoes in the fridge, he [doesn't know the day]
    - I'm waiting on gallstone surgery and tonight my [eyes are yellow], my [teeth are chattering] with fever and I'm [too faint to stand]
    - he has cirrhosis and is probably just tired, but he looks [rather yellow] and I [can barely rouse him] for his tea
    - his [eyes are like turmeric] and since morning he is [talking irrelevantly], hands are flapping when he holds them out
    - I had a stent put in my bile duct last week, now I'm [burning up], [shaking the bed] and my [skin's turned yellow]
    - he drank hard for years and today he's [orange all over] with a huge belly, [mumbling nonsense] and sliding out of his recliner
    - no great rush I hope, I've a [yellow tinge], a [fever with shakes] and a sore right side, and I keep [getting muddled]
    - help, his [face is yellow], he has big pain under right ribs with [very high fever] and he [not recognise me]
    - he is [jaundiced] and [drowsy] and not making sense
    - I have gone [yellow] with [teeth chattering chills] and [severe belly pain]
  brief:
    - he's [yellow] and [confused]
    - he's [jaundiced], [hard to wake]
    - '[liver failure], [very drowsy]'
    - I'm [yellow], feverish and [shaking violently]
    - his [liver is failing], he's [confused]
    - '[jaundice], [high fever], shaking'
    - I have [jaundice], fever, [nearly fainting]
    - he's [turned yellow], [barely awake]
  clinical:
    - '[hepatic encephalopathy]'
    - '[ascending cholangitis]'
    - '[acute liver failure]'
    - '[jaundice], [AMS]'
    - '[biliary sepsis]'
    - '[RUQ pain], [rigors], [jaundice], BP soft'
    - cirrhotic, [drowsy], [asterixis], ammonia raised
    - ascites with [fever] and [confusion], ?SBP
    - '[fulminant hepatitis]'
    - '[hepatic coma]'
    - '[acute cholangitis]'
    - '[spontaneous bacterial peritonitis]'
    - '[hepatorenal syndrome]'
    - '[Charcot''s triad]'
    - '[hepatic failure]'
    - '[hyperammonemia], [confusion]'
    - ESLD, [obtunded], [fetor hepaticus]
    - '[decompensated cirrhosis], [altered mental status]'
    - '[Reynolds pentad], CBD obstruction'
    - '[icteric], [febrile], [hypotensive] post ERCP'
    - '[ACLF], [coagulopathy], [somnolent]'
    - '[grade 3 HE], [liver flap]'
    - '[infected biliary stent], [septic]'
    - '[portosystemic encephalopathy] after TIPS'
    - '[icteric], [obtunded]'
    - ESLD, [increasingly somnolent], [disoriented], deeply jaundiced
  extras: [dark urine, bruising, swollen belly, musty breath, vomiting]

- name: reducible hernia
  level: ROUTINE
  system: abdomen
  ages: [18, 85]
  onset: weeks
  pain: [0, 2]
  lay:
    - he has a [soft bulge] in his groin that disappears when he lies down
    - my [hernia] pops out when I cough and slides back easily
    - his [belly button sticks out] but it is squashy and does not hurt
    - I would like a referral to get my [small hernia] repaired
    - he has a [painless lump] by his old scar that he can push in
    - my guts feel like they are falling out, but it is a [little bulge] that tucks back
    - he notices a [slight dragging] in the groin after lifting, gone with rest
    - there is a [squishy swelling] above my navel that has not changed in ages
    - his [hernia] is no bigger and he wants to know about a support belt
    - I get a [groin bump] at the gym which flattens by itself
    - he has an [umbilical hernia], eats normally and has no pain
    - I wonder whether I can fly with my [reducible hernia]
    - I have a [lump in my groin] that vanishes overnight and never hurts
    - his [old rupture] stays in nicely with a truss
    - a [soft egg-sized swelling] shows when I stand and goes when I sit
    - he has a [ridge down his tummy] when doing sit-ups, no pain
    - my navel has become an [outie] that I can pop back with a finger
    - he wants to know if he can keep lifting with his [painless hernia]
    - my [keyhole scar bulges] when I laugh and then flattens
    - his [hernia gurgles] back in with gentle pressure, bowels are normal
    - I have had a [pouch] above my thigh crease for years, always soft
    - he has a [marble-sized bump] over his belly button that presses away
    - my [inguinal hernia] is only a nuisance and I am asking about mesh
    - he has a [weak spot] in his stomach wall that [pokes out] on sneezing
    - there is a [gentle swelling] around my stoma that goes down lying flat
    - his repaired [hernia has come back], small and easy to tuck in
    - I feel a [mild heaviness] from my [hernia] after gardening, fine by morning
    - he was told at a work medical that he has a [tiny hernia]
    - an alien [pops out] of my belly when I strain, then painlessly retreats
    - he is on the waiting list and his [hernia is unchanged]
    - my [abdominal bulge] is doughy, normal coloured and goes in by itself
    - he has [bulges in both groins] that come and go without discomfort
    - I do not like how my [little belly hernia] looks in a swimsuit
    - he needs a new binder for his [longstanding hernia], which still goes back
    - there's a [squishy lump] by my belly button that shows up when I lift shopping, and one finger presses it flat with no pain
    - he noticed a [small bulge] in his groin in the shower months ago, it's gone every morning and he still plays golf
    - I am having one [painless swelling] in the groin on standing, it goes inside on lying down, motions and appetite are normal
    - I'm terrified my guts will fall out of this [little soft bump], though it doesn't hurt, tucks straight back in and hasn't changed all year
    - his old operation scar has a [pouch that pokes out] when he laughs, it sinks away by itself and he'd like a surgeon's opinion sometime
    - got a [golf ball bulge] down low when I deadlift, goes away the second I rack the bar, just a [slight dragging] feeling
    - when I sneeze a [soft ball comes] in low belly and after it goes back alone, I eat good and work as always
    - he read that hernias can strangle and now he's fretting, but his [lump slips back] easily, isn't sore and he has had no vomiting
    - he has a [soft groin swelling] that comes and goes without bothering him
    - my [belly bulge] shows when I sit up and is not tender
  brief:
    - I have a [small hernia]
    - he has a [painless hernia]
    - '[hernia], no pain'
    - my [hernia] [pushes back in]
    - his [hernia] doesn't hurt
    - '[soft painless groin bulge]'
    - I want my [old hernia] checked
    - he has a [small soft hernia]
  clinical:
    - '[reducible hernia]'
    - '[umbilical hernia], painless'
    - '[groin bulge], soft'
    - '[hernia] referral request'
    - stable [ventral hernia]
    - '[inguinal hernia], reduces easily, non-tender, bowels normal'
    - '[incisional bulge], cough impulse, no skin change'
    - '[small hernia], awaiting elective repair, no vomiting'
    - '[uncomplicated inguinal hernia]'
    - '[asymptomatic hernia]'
    - '[paraumbilical hernia], reducible'
    - '[diastasis recti]'
    - '[painless groin swelling], reducible'
    - '[epigastric hernia], soft'
    - '[truss fitting]'
    - '[hernia check]'
    - '[RIH], reduces when supine, no pain'
    - '[parastomal hernia], stoma working, comfortable'
    - '[fat-containing hernia], incidental finding'
    - '[abdominal wall bulge] on Valsalva only'
    - '[recurrent hernia], no incarceration or obstruction'
    - '[port site hernia], freely reducible'
    - '[LIH], longstanding, wants herniorrhaphy consult'
    - '[divarication], cosmetic concern'
    - '[inguinal swelling], reducible'
    - longstanding [paraumbilical lump], soft, asymptomatic
  extras: [slight dragging, mild ache, gurgling, heaviness, gas]

- name: dangerous abdominal scan or transfer
  level: EMERGENCY
  system: abdomen
  ages: [18, 92]
  onset: hours
  pain: [5, 10]
  vitals: [tachycardia, fever, hypotension]
  lay:
    - his scan shows a [hole in his bowel] and they said to come straight in
    - the radiologist phoned to say my [appendix has burst]
    - he is being moved from another hospital with [internal bleeding] in his belly
    - I feel not too bad but the CT found [free air] in my abdomen
    - they told him part of his [gut is dying] and he needs surgery now
    - my doctor says my [ulcer has perforated] and called an ambulance
    - the clinic found his [spleen is bleeding] and sent him over
    - my surgeon thinks the [bowel join is leaking] and I have a [high fever]
    - his x-ray shows his [intestine is twisted] and losing its blood supply
    - I was told my [gallbladder has ruptured] and the [infection is spreading]
    - his belly [wound burst open] and we can [see his bowel]
    - the scan showed a [clot] blocking the [artery to my gut]
    - the imaging centre says my [colon has perforated] and I must not go home
    - his CT shows his belly is [full of blood]
    - they found [gas under my diaphragm] and the surgeons are waiting for me
    - he was rushed from the clinic with a [ruptured appendix] and [peritonitis]
    - the report says part of my [intestine is dead] and needs removing tonight
    - his [bowel was punctured] during the colonoscopy and they are sending him over
    - my scan shows a [liver tumour has burst] and is [bleeding]
    - they say his [gallbladder is gangrenous] and he needs an operation immediately
    - my [stomach has torn] and is [leaking inside], according to the other hospital
    - his [abscess has burst] into his abdomen and he is coming by ambulance
    - the doctor rang to say my [bowel is strangled] on the pictures
    - his [pancreas is rotting] and infected, so they are moving him to intensive care
    - my weight loss surgery [staple line is leaking] on the scan
    - his [colon is so stretched] they fear it will [rupture] any minute
    - I coughed, my stitches gave way and my [intestines are coming out]
    - the ultrasound found a [torn spleen] and they told him not to move
    - they saw [no blood flow] to my [small bowel] and called the surgeon
    - his scan shows [stool leaking] into his belly cavity
    - I was phoned about an [artery bleeding] behind my stomach on today's CT
    - he is being airlifted because his [gut has ruptured]
    - my [stomach has twisted] up into my chest and they must operate now
    - he feels fairly well but the x-ray shows a [perforation] in his intestine
    - I'd only just got home from the CT when they rang about [free air] in my [abdomen] and said not to eat anything
    - he's been sent over from the cottage hospital with a letter saying [twisted bowel], needs the surgeons [immediately]
    - I feel not too bad lying still, but the imaging center says my [spleen is bleeding] and wants me in right now
    - his sonography report is showing [intestinal perforation], stomach is [hard like wood] and the nursing home has told to shift him at once
    - the clinic just called and said the [blood supply] to my [gut is blocked], I'm freaking out, where do I go
    - he wonders if it can wait until after the football, the scan people said his [hernia is strangulated] and the [bowel is dying]
    - doctor of the x-ray say my ulcer made [hole in stomach] and liquid goes inside, I must have [operation now]
    - just passing on a message, my belly scan apparently shows [internal bleeding] and the consultant has a theatre waiting for me
    - he was sent from imaging with a [perforated colon]
    - they rang to say there is [blood in my abdomen] on the scan
  brief:
    - my [appendix has burst]
    - he has [internal bleeding]
    - '[burst appendix]'
    - my scan shows [internal bleeding]
    - his [bowel has burst]
    - '[perforated bowel] on the scan'
    - I have a [ruptured spleen]
    - his [appendix ruptured]
  clinical:
    - '[pneumoperitoneum]'
    - '[hemoperitoneum]'
    - transfer, [ischemic bowel]
    - '[perforated appendicitis]'
    - '[toxic megacolon]'
    - OSH transfer, CT shows [free air], surgery aware
    - post-op [anastomotic leak], [septic], for theatre
    - '[closed loop obstruction] on CT, lactate rising'
    - '[splenic rupture]'
    - '[SMA occlusion]'
    - '[gangrenous cholecystitis]'
    - '[abdominal evisceration]'
    - '[ruptured appendix], transfer'
    - '[pneumatosis intestinalis]'
    - '[portal venous gas]'
    - '[abdominal compartment syndrome]'
    - '[subdiaphragmatic air] on erect CXR'
    - 'CT: [active extravasation], [liver laceration]'
    - '[ruptured HCC], for embolisation'
    - xfer, [necrotic bowel], immediate laparotomy
    - '[iatrogenic colonic perforation] at endoscopy'
    - '[infected pancreatic necrosis], ICU transfer'
    - '[internal hernia] with [ischaemia] on imaging'
    - '[Hinchey IV diverticulitis], accepted by surgery'
    - '[perforated diverticulitis], transfer'
    - xfer with [intra-abdominal bleed], active extravasation on CT
  extras: [belly pain, vomiting, sweating, weakness, bloating]

- name: food stuck in the gullet
  level: EMERGENCY
  system: abdomen
  ages: [20, 90]
  onset: minutes
  pain: [4, 9]
  vitals: [tachycardia]
  lay:
    - he has [steak stuck] in his gullet and [cannot swallow his spit]
    - a lump of [chicken is lodged] behind my breastbone and I am [drooling]
    - he keeps [spitting out saliva] because [food is jammed] in his food pipe
    - I vomited hard, felt [something rip] in my chest and the [pain is terrible]
    - his [dinner is wedged] halfway down and he is [gagging on froth]
    - I can talk fine but my [esophagus is blocked] and even [saliva comes back]
    - he [swallowed his denture] and is [dribbling] with chest pain
    - after my gullet was stretched I have [severe chest pain] and a [crackly neck]
    - he has [meat trapped] in his throat and [splutters] on every sip
    - a [sharp bone is stuck] deep down and I [cannot swallow] at all
    - his neck has [puffed up] and he is [in agony] after violent retching
    - my [swallow is completely blocked] by a piece of pork and I am [choking on spit]
    - a chunk of [hot dog is stuck] and [water comes straight back]
    - he is [spitting into a cup] constantly since [bread lodged] in his gullet
    - my [roast beef] never went down and I [cannot swallow saliva]
    - he is [foaming at the mouth] with [lamb caught] low in his throat
    - I have a stricture and now [nothing goes down], not even my own spit
    - his [food pipe is plugged] with turkey and he is [slobbering]
    - a [fish bone is wedged] in my neck and I am [drooling blood]
    - he threw up forcefully and now has [tearing chest pain] and [bubbly skin]
    - my [throat is blocked] by a large pill and [slime keeps coming up]
    - he has a gullet stent that is [clogged solid] and he [chokes on saliva]
    - cola did not shift the [stuck meat] and I am [bringing up foam]
    - he [swallowed a chicken bone] and has [severe pain] behind his breastbone
    - they think my [oesophagus has ruptured] after the camera test
    - he bolted a [sausage] that is [jammed in his chest], and [spit pours out]
    - I have EoE and [rice is impacted], I [cannot get liquids past]
    - he is leaning over the sink [drooling] because his [supper will not pass]
    - I [swallowed a toothpick] that is stuck, and [swallowing is impossible]
    - his [dental plate] is [lodged in his esophagus] and he keeps gagging
    - I feel a [plug of brisket] halfway down and [every sip regurgitates]
    - he has gullet cancer and is suddenly [totally blocked], [dribbling] down his shirt
    - my neck [crunches under the skin] after vomiting and my [chest is agony]
    - he can breathe but [apple is stuck] and his [saliva keeps pooling]
    - I bolted a bit of roast pork at the carvery and it [hasn't gone down], I'm [spitting into a mug] because even saliva won't pass
    - he's leaning over the sink with [drool running out], the [brisket is wedged] in there and every sip of Coke shoots back up
    - bit embarrassing, but a [dumpling has jammed] halfway down and I [can't swallow anything], not even my own spit
    - he was taking mutton curry and one [piece got stuck] in the food pipe, now water is returning and [saliva is dribbling] continuously
    - help, my [hot dog won't budge], I keep [gagging on froth] and nothing at all will go down past it
    - he's quite composed, just sitting with a bowl, as [nothing will go down] since the lamb chop and he [keeps slobbering]
    - a big [meat stays blocked] inside my chest after dinner, I try to drink but all [comes out again], also my saliva
    - he ate without his dentures and a [crust is trapped] low in his throat, he's [retching] and [choking on his spit]
    - he has [food stuck] in his oesophagus and [drool] is running down his chin
    - a mouthful of [bread is impacted] in my gullet and I am [bringing up saliva]
  brief:
    - I have [food stuck], [can't swallow]
    - he has [meat stuck], [drooling]
    - '[food stuck in throat], [drooling]'
    - I [can't swallow my spit]
    - his [food is stuck], [can't swallow]
    - '[steak stuck], [can''t swallow water]'
    - got [chicken stuck], [can't swallow anything]
    - he [can't swallow spit], [food stuck]
  clinical:
    - '[food bolus], [drooling]'
    - '[complete esophageal obstruction]'
    - '[oesophageal perforation]'
    - ?[Boerhaave syndrome]
    - '[food impaction], [pooling secretions]'
    - '[steak bolus], unable to manage secretions, [distressed]'
    - forceful emesis then [severe retrosternal pain], [subcut emphysema]
    - '[sharp esophageal FB], [total dysphagia], spitting saliva'
    - '[esophageal food impaction]'
    - '[oesophageal bolus obstruction]'
    - '[acute aphagia]'
    - '[esophageal rupture]'
    - '[meat impaction], [sialorrhea]'
    - '[steakhouse syndrome], [drooling]'
    - '[impacted denture], oesophagus'
    - '[mediastinitis] post dilatation'
    - '[FBO], not tolerating own saliva'
    - '[fish bone] in esophagus, [severe odynophagia]'
    - '[pneumomediastinum] after retching, [chest pain]'
    - '[occluded oesophageal stent], [absolute dysphagia]'
    - EoE, [lodged bolus], [regurgitating secretions]
    - '[Mackler triad], ?esophageal tear'
    - Schatzki ring, [complete blockage], failed glucagon
    - '[neck crepitus] post EGD, [severe pain]'
    - '[impacted bolus], [sialorrhea]'
    - '[meat lodged] in oesophagus, [drooling], coughing on secretions'
  extras: [retching, hiccups, panic, watery eyes, sweating]

- name: settled digestive problem or follow-up
  level: ROUTINE
  system: abdomen
  ages: [20, 85]
  onset: none
  lay:
    - his scan happened to show [gallstones] but they have never hurt
    - I was told I have a [fatty liver] and would like advice
    - he wants to book a [screening colonoscopy] and has no symptoms
    - my [stomach ache has gone] completely and I just want to know what it was
    - his [Crohn's is quiet] and he is due his blood monitoring
    - I read about bowel cancer and am terrified, so I want the [stool test], though I feel well
    - he is recovering nicely from his appendix operation and wants the [scars checked]
    - I would like a [test for celiac] disease as it runs in the family
    - he needs a [breath test] to see whether his stomach germ has cleared
    - my [poo is darker] since starting iron, formed as usual, and I feel great
    - his [feeding tube] works well and he needs [spare syringes]
    - I want to know [what to eat] now that my gallbladder is out
    - I am here for my [endoscopy results] and feel perfectly fine
    - he had [polyps removed] last year and asks when the next check is
    - my [ulcer has healed] and I wonder if I can stop the tablets
    - he needs more [colostomy bags], the stoma looks healthy
    - I lost the instructions for my [bowel prep] next month
    - his [diverticulitis cleared up] and he wants to know about eating seeds
    - my [poo was red] after beetroot and is back to normal now
    - he is due his [yearly liver scan] and has no complaints
    - I have [Barrett's] and need my regular camera test booked, swallowing is fine
    - his [colitis is in remission] and he needs a travel letter
    - I am fully [over my food poisoning] and need clearing for kitchen work
    - he wants to know when he can drive after his [hernia repair]
    - my [hepatitis C is cured] and I am due the final blood test
    - he has [coeliac disease], feels well and wants gluten free advice
    - I would like a [gastric sleeve check-up], everything is going smoothly
    - his [belly pain went away] weeks ago but he kept the appointment
    - they noticed a [tiny gallbladder polyp] by chance and suggested a rescan next year
    - he has [Gilbert's syndrome] and just wants it explained
    - I am dropping off a [poo sample] for the screening programme
    - he needs his [pancreatic enzymes renewed] and his digestion is steady
    - my report mentions [diverticulosis], which has never bothered me
    - he recovered from pancreatitis months ago and wants [diet guidance]
    - my [heartburn] has behaved itself since I gave up late suppers, so I'm wondering about stepping down the omeprazole
    - he had a bleeding ulcer six years ago and has been right as rain since, he's just due his [stomach tablet review]
    - the company health checkup showed [grade one fatty liver], I have no complaints as such, kindly suggest what diet to follow
    - I got in a panic seeing [diverticulosis] on my old colonoscopy letter, though I've no pain or bleeding and my bowels run like clockwork
    - his [colitis] has been quiet for two years and he's out golfing most days, the clinic reminder says to book [routine bloods]
    - I finished the pills for that [stomach bacteria] last month and can eat anything again, when do I do the [repeat breath test]
    - he lies awake fretting that his [tiny gallstone] will explode, yet he has never had a twinge and ate fish and chips happily tonight
    - my [irritable bowel] is pretty chill these days as long as I skip onions, I'd just like a chat with a dietitian sometime
    - he would like to go over his [endoscopy results] and feels fine
    - my [liver enzymes] were [a touch high] and I need to arrange a recheck
  brief:
    - I need a [routine colonoscopy]
    - he has [painless gallstones]
    - '[fatty liver] advice'
    - I want a [bowel screening] kit
    - he's due a [liver checkup]
    - '[colonoscopy follow-up], feeling fine'
    - my [gallstones] never hurt
    - he wants to book [bowel screening]
  clinical:
    - '[incidental gallstones], asymptomatic'
    - '[fatty liver] advice'
    - '[colonoscopy referral]'
    - '[H pylori test]'
    - '[coeliac screen]'
    - '[post lap chole review], eating, wounds healed, no pain'
    - '[UC in remission], here for monitoring bloods'
    - '[PEG site check], flushing well, skin intact'
    - '[GI follow-up], asymptomatic'
    - '[stoma supplies]'
    - '[FIT kit request]'
    - '[Barrett''s surveillance]'
    - '[incidental diverticulosis]'
    - '[EGD results], benign'
    - '[NAFLD review]'
    - '[bowel screening]'
    - '[post appendectomy check], recovering well'
    - '[quiescent Crohn''s], annual review'
    - '[resolved gastroenteritis], food handler clearance'
    - '[benign liver haemangioma], wants explanation'
    - '[polyp surveillance] due, no symptoms'
    - '[bariatric follow-up], tolerating diet'
    - '[Gilbert syndrome], reassurance only'
    - '[FibroScan booking], feels well'
    - '[bowel screening] request'
    - '[mildly raised ALT], no jaundice, no sx, recheck'
  extras: [gas, worry, mild tiredness, burping, slight bloating]

- name: wind, burping and a noisy stomach
  level: ROUTINE
  system: abdomen
  ages: [16, 85]
  onset: weeks
  pain: [0, 2]
  lay:
    - I have a lot of [wind] lately
    - I [keep burping] after fizzy drinks
    - my [stomach gurgles] loudly in meetings
    - beans make me [really gassy]
    - my [farts smell] worse than usual
    - I get [trapped wind] from eating fast
    - milk leaves me [windy] and a bit [bloated]
    - my [tummy rumbles] even after lunch
    - chewing gum makes me [belch]
    - no pain, no vomiting and no blood, I'm simply [passing gas] all day since I went vegetarian
    - my [wind] is lethal since I started protein shakes, even the dog gets up and leaves the room
    - I feel like I'll explode after onions, then I [break wind] and I'm perfectly comfortable again
    - I am having [gas trouble] after rajma and chole, motions are normal and appetite is also good
    - my [belly growls] like a drain in the library and people turn round, it never actually hurts
    - I haven't lost weight and my bowels are regular, I only want something for the [burps] after beer
    - I let out a [loud fart] in yoga and wanted to die, are charcoal tablets any use
    - sugar free mints seem to give me [bubbly guts] and [flatulence] for the rest of the afternoon
    - since adding bran to my breakfast I've been [tooting] nonstop, peppermint tea takes the edge off
    - I am [gassy] after most meals
    - I've been [burping] and [passing wind] more since changing my diet, but I'm eating well and have no pain
  brief:
    - I have [gas]
    - he [keeps burping]
    - '[lots of wind]'
    - my [stomach keeps rumbling]
    - he [farts a lot]
    - '[noisy stomach]'
    - I'm [burping] a lot
    - he's very [gassy] lately
  clinical: ['[flatulence], diet related', '[eructation], no red flags', '[borborygmi], painless', '[aerophagia]', '[excess wind], bowels normal', '[belching] and [gas] after meals']
