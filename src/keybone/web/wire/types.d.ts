// Made from the OpenAPI description by `make generate`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** Adopted */
        Adopted: {
            /** Tables */
            tables: string[];
            /** Sheets */
            sheets: string[];
            /** Tournaments */
            tournaments: string[];
        };
        /** Again */
        Again: {
            /** Token */
            token?: string | null;
        };
        /** AnswerCommand */
        AnswerCommand: {
            /** Id */
            id?: string | null;
            /** Version */
            version?: number | null;
            /** Seating */
            seating?: number | null;
            /**
             * Do
             * @enum {string}
             */
            do: "admit" | "decline";
            /** Request */
            request: number;
        };
        /**
         * AnswerEntry
         * @description The first answer to a shipped puzzle, or to a day's, whose id is its date.
         */
        AnswerEntry: {
            /** Id */
            id: string;
            /** At */
            at: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "answer" | "daily";
            /** Move */
            move: string;
            /** Right */
            right: boolean;
        };
        /** AskForSeat */
        AskForSeat: {
            /** Name */
            name?: string | null;
            /** Token */
            token?: string | null;
            /** Seat */
            seat: number;
            /**
             * Program
             * @default false
             */
            program: boolean;
        };
        /** BareCommand */
        BareCommand: {
            /** Id */
            id?: string | null;
            /** Version */
            version?: number | null;
            /** Seating */
            seating?: number | null;
            /**
             * Do
             * @enum {string}
             */
            do: "back" | "rematch" | "leave";
        };
        /**
         * Blunder
         * @description Its position stops just before the move. `at` is when the hand ended.
         */
        Blunder: {
            /** Move */
            move: string;
            /** Value */
            value: number;
            /** Grade */
            grade: ("best" | "close" | "good" | "inaccuracy" | "mistake" | "blunder") | null;
            /** Loss */
            loss: number;
            /** Margin */
            margin: number;
            /** Options */
            options: components["schemas"]["Option"][];
            reason: components["schemas"]["Reason"] | null;
            stake?: components["schemas"]["Reason"] | null;
            /** Id */
            id: string;
            /** At */
            at: number;
            position: components["schemas"]["Position"];
            /**
             * Measure
             * @enum {string}
             */
            measure: "chance" | "points" | "net";
        };
        /** BotRival */
        BotRival: {
            together: components["schemas"]["Together"];
            against: components["schemas"]["Results"];
            /** Level */
            level: string;
        };
        /** ChangeRound */
        ChangeRound: {
            /** Id */
            id?: string | null;
            /** Version */
            version: number;
            /**
             * Do
             * @enum {string}
             */
            do: "announce" | "unpair";
        };
        /** Changes */
        Changes: {
            /** Name */
            name?: string | null;
            /**
             * Colour
             * @default 0
             */
            colour: number;
        };
        /** CheckedRoster */
        CheckedRoster: {
            /** Title */
            title: string | null;
            /** Entrants */
            entrants: components["schemas"]["RosterEntrant"][];
            /** Skipped */
            skipped: components["schemas"]["SkippedLine"][];
            /** Names Each */
            names_each: number;
            /** Least */
            least: number;
            /** Most Rounds */
            most_rounds: number;
            /** Suggested Rounds */
            suggested_rounds: number;
        };
        /** ChosenMove */
        ChosenMove: {
            /** Move */
            move: string;
        };
        /** ChosenSignal */
        ChosenSignal: {
            /**
             * Signal
             * @enum {string}
             */
            signal: "let-me-pose" | "you-pose";
        };
        /**
         * CodeFound
         * @description It has one or the other.
         */
        CodeFound: {
            /** Table */
            table?: string | null;
            /** Tournament */
            tournament?: string | null;
        };
        /**
         * Consequences
         * @description What a result would change.
         */
        Consequences: {
            /** Through */
            through: number[];
            /** Out */
            out: number[];
            /** Places */
            places: components["schemas"]["PlaceChange"][];
        };
        /** Created */
        Created: {
            /** Seat */
            seat: number;
            /** Token */
            token: string;
            /** Table */
            table: string;
        };
        /** Delivered */
        Delivered: {
            /** Table */
            table: string;
            /** Match */
            match: number;
        };
        /** DepartedView */
        DepartedView: {
            /** Name */
            name: string | null;
            /** Wins */
            wins: number;
            /** Losses */
            losses: number;
            /** Loves Given */
            loves_given: number;
            /** Loves Taken */
            loves_taken: number;
        };
        /** Device */
        Device: {
            me: components["schemas"]["Me"] | null;
            /** Others */
            others: components["schemas"]["Who"][];
            /** Ended */
            ended: boolean;
        };
        /** DeviceHand */
        DeviceHand: {
            /** Racks */
            racks: string[][];
            /**
             * Boneyard
             * @default []
             */
            boneyard: string[];
            /** Moves */
            moves: string[];
            /**
             * Hinted
             * @default false
             */
            hinted: boolean;
        };
        /** DeviceMatch */
        DeviceMatch: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /**
             * Rules
             * @default []
             */
            rules: string[];
            /** Seats */
            seats: components["schemas"]["DeviceSeat"][];
            /** Ended */
            ended: number;
            /** Hands */
            hands: components["schemas"]["DeviceHand"][];
        };
        /** DeviceSeat */
        DeviceSeat: {
            /** Name */
            name?: string | null;
            /** Bot */
            bot: string | null;
        };
        /** DrillScore */
        DrillScore: {
            /** Asked */
            asked: number;
            /** Right */
            right: number;
        };
        /** DropMatchEntry */
        DropMatchEntry: {
            /** Id */
            id: string;
            /** Version */
            version: number;
            /** Checksum */
            checksum?: number | null;
            /**
             * Do
             * @constant
             */
            do: "drop-match";
        };
        /** EntrantView */
        EntrantView: {
            /** Names */
            names: string[];
            /** Withdrawn */
            withdrawn: boolean;
        };
        /** Fault */
        Fault: {
            /** Code */
            code: string;
            /** Params */
            params: {
                [key: string]: unknown;
            };
        };
        /** FillCommand */
        FillCommand: {
            /** Id */
            id?: string | null;
            /** Version */
            version?: number | null;
            /** Seating */
            seating?: number | null;
            /**
             * Do
             * @constant
             */
            do: "fill";
            /** Seat */
            seat: number;
            /** With */
            with: string;
        };
        /** Frame */
        Frame: {
            /** Game */
            game: string;
            /** Rules */
            rules: string[];
            /** Target */
            target: number | null;
            /** Hand Number */
            hand_number: number;
            /** Worth */
            worth: number;
            /** Premio */
            premio: number;
            /** Score */
            score: number[] | null;
            /** Turn */
            turn: number | null;
            /** Poser */
            poser: number | null;
            /** Forced Pose */
            forced_pose: boolean;
            /** Boneyard */
            boneyard: number;
            line: components["schemas"]["Line"] | null;
            /** Ends */
            ends: [
                number,
                number
            ] | null;
            /** Moves */
            moves: [
                number,
                string
            ][];
            result: components["schemas"]["HandResult"] | null;
            /**
             * Phase
             * @enum {string}
             */
            phase: "play" | "result";
            /** Seats */
            seats: components["schemas"]["FrameSeat"][];
            /** Racks */
            racks: string[][];
            /** Legal */
            legal: string[];
        };
        /** FrameSeat */
        FrameSeat: {
            /** Tiles */
            tiles: number;
            /** Passed */
            passed: boolean;
        };
        /** Friend */
        Friend: {
            together: components["schemas"]["Together"];
            against: components["schemas"]["Results"];
            /** Name */
            name: string | null;
            /** Colour */
            colour: number | null;
        };
        /** GameProgress */
        GameProgress: {
            /** Game */
            game: string;
            /** Seats */
            seats: number;
            /** Boneyard */
            boneyard: number;
            /**
             * Measure
             * @enum {string}
             */
            measure: "chance" | "points" | "net";
            /** Hinted */
            hinted: number;
            overall: components["schemas"]["Loss"];
            /** Weeks */
            weeks: components["schemas"]["Week"][];
            /** Levels */
            levels: components["schemas"]["LevelLoss"][];
            /** Mistakes */
            mistakes: components["schemas"]["Mistake"][];
        };
        /** GameResults */
        GameResults: {
            /** Played */
            played: number;
            /** Wins */
            wins: number;
            /** Losses */
            losses: number;
            /** Loves Given */
            loves_given: number;
            /** Loves Taken */
            loves_taken: number;
            /** Game */
            game: string;
        };
        /** GradedTurn */
        GradedTurn: {
            /** Move */
            move: string;
            /** Value */
            value: number;
            /** Grade */
            grade: ("best" | "close" | "good" | "inaccuracy" | "mistake" | "blunder") | null;
            /** Loss */
            loss: number;
            /** Margin */
            margin: number;
            /** Options */
            options: components["schemas"]["Option"][];
            reason: components["schemas"]["Reason"] | null;
            /** Step */
            step: number;
            /** Seat */
            seat: number;
            stake?: components["schemas"]["Reason"] | null;
        };
        /** HallInvite */
        HallInvite: {
            link: components["schemas"]["Link"];
            /** Code */
            code: string;
            /** Short */
            short: string;
        };
        /** HandResult */
        HandResult: {
            /**
             * Ending
             * @enum {string}
             */
            ending: "out" | "key" | "either-end" | "blocked" | "won" | "tie" | "chuchazo";
            /**
             * Reason
             * @enum {string}
             */
            reason: "out" | "key-bone" | "either-end" | "won" | "lowest-count" | "lower-total" | "tie" | "tied-count" | "tied-total" | "blocker-lowest" | "fourfold" | "capicu" | "chuchazo";
            /** Seat */
            seat: number | null;
            /** Winning Player */
            winning_player: number | null;
            /** Winners */
            winners: number[];
            /** Points */
            points: number[];
            /** Pips */
            pips: number[] | null;
            /** Racks */
            racks: string[][];
            /** Reset */
            reset: boolean;
            sum: components["schemas"]["Sum"] | null;
            /** Announced */
            announced: boolean;
            /** Before */
            before: number[] | null;
            /** Score */
            score: number[] | null;
        };
        /**
         * HardEnd
         * @description An open number that exactly one unplayed tile fits.
         */
        HardEnd: {
            /** Number */
            number: number;
            /** Tile */
            tile: string;
            /** Mine */
            mine: boolean;
        };
        /** Held */
        Held: {
            /** Id */
            id: string;
            /** Token */
            token: string;
        };
        /** Help */
        Help: {
            /** Suits */
            suits: components["schemas"]["Suit"][];
            /** Hard Ends */
            hard_ends: components["schemas"]["HardEnd"][];
            /** Dead Doubles */
            dead_doubles: string[];
            /** Passed On */
            passed_on: number[][];
            /** Holders */
            holders: components["schemas"]["Holder"][];
            hint: components["schemas"]["Hint"] | null;
        };
        /** Hindsight */
        Hindsight: {
            /** Winners */
            winners: (number[] | null)[];
            /** Turned */
            turned: number | null;
            /** Points */
            points?: (number | null)[] | null;
        };
        /** Hint */
        Hint: {
            /**
             * Measure
             * @enum {string}
             */
            measure: "chance" | "points" | "net";
            /** Move */
            move: string;
            /** Close */
            close: boolean;
            /** Options */
            options: components["schemas"]["Option"][];
            reason: components["schemas"]["Reason"] | null;
            stake: components["schemas"]["Reason"] | null;
        };
        /**
         * Holder
         * @description The chance that each seat, or the boneyard, has an unseen tile.
         */
        Holder: {
            /** Tile */
            tile: string;
            /** Seats */
            seats: number[];
            /** Boneyard */
            boneyard: number;
        };
        /** Imported */
        Imported: {
            /** Game */
            game: string;
            /** Rules */
            rules: string[];
            /** Players */
            players: string[];
            /** Hands */
            hands: components["schemas"]["SheetHand"][];
            /** At Time */
            at_time?: boolean | null;
            /** Later */
            later: components["schemas"]["SheetMatch"][];
            /** Deals */
            deals: boolean;
            /** Unfinished */
            unfinished: boolean;
        };
        /** Invitation */
        Invitation: {
            /** Table */
            table: string;
            /** Game */
            game: string;
            /** Seat */
            seat: number;
            /** Host */
            host: string | null;
        };
        /** Invite */
        Invite: {
            table: components["schemas"]["Link"] | null;
            watch: components["schemas"]["Link"];
            /** Code */
            code: string | null;
            /** Awaited */
            awaited: (string | null)[];
        };
        /** Join */
        Join: {
            /** Name */
            name?: string | null;
            /** Token */
            token?: string | null;
            /** Seat */
            seat?: number | null;
            /**
             * Program
             * @default false
             */
            program: boolean;
        };
        /** Keyed */
        Keyed: {
            /** Player */
            player: string;
            /** Key */
            key: string;
        };
        /** LateEntry */
        LateEntry: {
            /** Id */
            id?: string | null;
            /** Version */
            version: number;
            /**
             * Do
             * @constant
             */
            do: "enter";
            /**
             * Names
             * @example [
             *       "Ann",
             *       "Ben"
             *     ]
             */
            names: string[];
        };
        /** LevelLoss */
        LevelLoss: {
            /** Level */
            level: string;
            /** Loss */
            loss: number;
            /** Margin */
            margin: number;
        };
        /** Line */
        Line: {
            /** Pose */
            pose: string;
            /** Left */
            left: string[];
            /** Right */
            right: string[];
        };
        /** Link */
        Link: {
            /** Url */
            url: string;
            /** Qr */
            qr: string;
            /** Local */
            local: boolean;
            /** Tunnel */
            tunnel: ("running" | "stopped") | null;
        };
        /** LinkWanted */
        LinkWanted: {
            /** Path */
            path: string;
        };
        /** LinksWanted */
        LinksWanted: {
            /** Table */
            table?: number | null;
        };
        /** ListedHand */
        ListedHand: {
            /** Players */
            players: string[];
            /** Yours */
            yours: number | null;
            /** Hinted */
            hinted: number[];
            /** Number */
            number: number;
            result: components["schemas"]["HandResult"];
            position: components["schemas"]["Position"] | null;
            /** By Bot */
            by_bot: number[];
        };
        /** ListedMatch */
        ListedMatch: {
            /** Game */
            game: string;
            /** Rules */
            rules: string[];
            /** Players */
            players: string[];
            /** Seat */
            seat: number | null;
            /** Title */
            title: string;
            /** Count */
            count: number;
            /** Unfinished */
            unfinished: boolean;
            /** On Device */
            on_device: boolean;
            /** Score */
            score: number[] | null;
            /** Over */
            over: boolean;
            /** Winners */
            winners: number[];
            /** Losers */
            losers: number[];
            /** Hands */
            hands: components["schemas"]["ListedHand"][];
        };
        /** LiveScore */
        LiveScore: {
            /** Hands */
            hands: number;
            /** Score */
            score: number[] | null;
            /** Over */
            over: boolean;
        };
        /** Loss */
        Loss: {
            /** Hands */
            hands: number;
            /** Decisions */
            decisions: number;
            /** Loss */
            loss: number | null;
            /** Margin */
            margin: number | null;
        };
        /**
         * LuckAndPlay
         * @description `par + deal + play + fall = outcome`. `lost` is what each seat's decisions gave away.
         *
         *     `luck` is `fall`, but a chance counts the other three as no more than a sure win or loss, and
         *     what was rightly given up for the match is not bad luck.
         */
        LuckAndPlay: {
            /** Seats */
            seats: number[];
            /** Par */
            par: number;
            /** Deal */
            deal: number;
            /** Play */
            play: number;
            /** Fall */
            fall: number;
            /** Outcome */
            outcome: number;
            /** Lost */
            lost: number[];
            /** Luck */
            luck: number;
        };
        /** Me */
        Me: {
            /** Player */
            player: string;
            /** Name */
            name: string | null;
            /** Colour */
            colour: number;
            /** Has Link */
            has_link: boolean;
            /** Tables */
            tables: components["schemas"]["MyTable"][];
            /** Sheets */
            sheets: components["schemas"]["MySheet"][];
            /** Tournaments */
            tournaments: components["schemas"]["MyTournament"][];
            /** Invitations */
            invitations: components["schemas"]["Invitation"][];
        };
        /**
         * MendedEntry
         * @description One of the player's own blunders has been solved.
         */
        MendedEntry: {
            /** Id */
            id: string;
            /** At */
            at: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "mended";
        };
        /** Mistake */
        Mistake: {
            /** Reason */
            reason: string;
            /** Count */
            count: number;
        };
        /** MoveWanted */
        MoveWanted: {
            position: components["schemas"]["Position"];
            /**
             * Earlier
             * @default []
             */
            earlier: components["schemas"]["Position"][];
            /** Signal */
            signal?: ("let-me-pose" | "you-pose") | null;
        };
        /** MySheet */
        MySheet: {
            /** Sheet */
            sheet: string;
            /** Game */
            game: string;
            /** Players */
            players: string[];
            /** At */
            at: number;
        };
        /** MyTable */
        MyTable: {
            /** Table */
            table: string;
            /** Seat */
            seat: number;
            /** Game */
            game: string;
            /** Phase */
            phase: string;
            /** Hand */
            hand: number;
            /** Score */
            score: number[] | null;
            /** Seats */
            seats: (components["schemas"]["Named"] | null)[];
            /** Played By */
            played_by: components["schemas"]["Named"][];
            /** Played */
            played: boolean;
            /** At */
            at: number;
        };
        /** MyTournament */
        MyTournament: {
            /** Tournament */
            tournament: string;
            /** Name */
            name: string;
            /** Game */
            game: string;
            /** Round */
            round: number;
            /** Over */
            over: boolean;
            /** At */
            at: number;
        };
        /** NameOnSheet */
        NameOnSheet: {
            /** Name */
            name: string | null;
        };
        /** Named */
        Named: {
            /** Name */
            name: string | null;
            /** Bot */
            bot: string | null;
        };
        /** NamesEntry */
        NamesEntry: {
            /** Id */
            id: string;
            /** Version */
            version: number;
            /** Checksum */
            checksum?: number | null;
            /**
             * Do
             * @constant
             */
            do: "names";
            /** Names */
            names: string[][];
        };
        /** NewEntries */
        NewEntries: {
            /** Player */
            player: string;
            /** Entries */
            entries: (components["schemas"]["AnswerEntry"] | components["schemas"]["SolvedEntry"] | components["schemas"]["MendedEntry"] | components["schemas"]["RoundEntry"])[];
        };
        /** NewLink */
        NewLink: {
            /**
             * Sign Out
             * @default false
             */
            sign_out: boolean;
        };
        /** NewMove */
        NewMove: {
            /** Id */
            id: string;
            /** Version */
            version: number;
            /**
             * Move
             * @example 6-2
             */
            move: string;
        };
        /** NewPenalty */
        NewPenalty: {
            /** Id */
            id?: string | null;
            /** Version */
            version: number;
            /**
             * Do
             * @constant
             */
            do: "penalise";
            /** Entrant */
            entrant: number;
            /** Points */
            points: number;
            /**
             * Reason
             * @default
             */
            reason: string;
        };
        /** NewPlan */
        NewPlan: {
            /** Id */
            id?: string | null;
            /** Version */
            version: number;
            /**
             * Do
             * @constant
             */
            do: "set";
            /**
             * Name
             * @default
             */
            name: string;
            /**
             * Minutes
             * @default 0
             */
            minutes: number;
            /** Rounds */
            rounds?: number | null;
            /**
             * Finals
             * @default 0
             */
            finals: number;
        };
        /** NewPlayer */
        NewPlayer: {
            /** Name */
            name?: string | null;
        };
        /** NewResult */
        NewResult: {
            /** Score */
            score?: number[] | null;
            /**
             * Absent
             * @default []
             */
            absent: number[];
            was?: components["schemas"]["SeenResult"] | null;
            /**
             * Approve
             * @default false
             */
            approve: boolean;
            /**
             * Confirm
             * @default false
             */
            confirm: boolean;
        };
        /** NewRound */
        NewRound: {
            /**
             * Draft
             * @default false
             */
            draft: boolean;
        };
        /** NewSheet */
        NewSheet: {
            /**
             * Game
             * @example partner
             */
            game: string;
            /**
             * Rules
             * @default []
             */
            rules: string[];
            /** Matches */
            matches: components["schemas"]["SheetMatch"][];
        };
        /** NewTable */
        NewTable: {
            /** Name */
            name?: string | null;
            /** Token */
            token?: string | null;
            /**
             * Game
             * @example partner
             */
            game: string;
            /**
             * Rules
             * @default []
             * @example [
             *       "key-bone"
             *     ]
             */
            rules: string[];
            /**
             * Seats
             * @example [
             *       "me",
             *       "open",
             *       "regular",
             *       "open"
             *     ]
             */
            seats: string[];
            /**
             * Pace
             * @default normal
             * @enum {string}
             */
            pace: "slow" | "normal" | "fast" | "instant";
            /**
             * Timer
             * @default 0
             */
            timer: number;
            /** Help */
            help?: boolean | null;
            /**
             * Hold
             * @default false
             */
            hold: boolean;
        };
        /** NewToken */
        NewToken: {
            /** Token */
            token: string;
            /**
             * Replace
             * @default false
             */
            replace: boolean;
        };
        /** NewTournament */
        NewTournament: {
            /**
             * Game
             * @example partner
             */
            game: string;
            /**
             * Rules
             * @default []
             */
            rules: string[];
            /** Seats */
            seats?: number | null;
            /**
             * Format
             * @enum {string}
             */
            format: "swiss" | "round-robin" | "knockout" | "rotating";
            /** Name */
            name: string;
            /** Rounds */
            rounds?: number | null;
            /**
             * Finals
             * @default 0
             */
            finals: number;
            /**
             * Minutes
             * @default 0
             */
            minutes: number;
            /**
             * Reset
             * @default false
             */
            reset: boolean;
            /** Entrants */
            entrants: string[][];
            /** Token */
            token?: string | null;
        };
        /** NextMatchEntry */
        NextMatchEntry: {
            /** Id */
            id: string;
            /** Version */
            version: number;
            /** Checksum */
            checksum?: number | null;
            /**
             * Do
             * @constant
             */
            do: "next-match";
            /**
             * Players
             * @example [
             *       "Ann",
             *       "Ben",
             *       "Cal",
             *       "Dee"
             *     ]
             */
            players: string[];
        };
        /** NumberedResult */
        NumberedResult: {
            /**
             * Ending
             * @enum {string}
             */
            ending: "out" | "key" | "either-end" | "blocked" | "won" | "tie" | "chuchazo";
            /**
             * Reason
             * @enum {string}
             */
            reason: "out" | "key-bone" | "either-end" | "won" | "lowest-count" | "lower-total" | "tie" | "tied-count" | "tied-total" | "blocker-lowest" | "fourfold" | "capicu" | "chuchazo";
            /** Seat */
            seat: number | null;
            /** Winning Player */
            winning_player: number | null;
            /** Winners */
            winners: number[];
            /** Points */
            points: number[];
            /** Pips */
            pips: number[] | null;
            /** Racks */
            racks: string[][];
            /** Reset */
            reset: boolean;
            sum: components["schemas"]["Sum"] | null;
            /** Announced */
            announced: boolean;
            /** Before */
            before: number[] | null;
            /** Score */
            score: number[] | null;
            /** Players */
            players: string[];
            /** Yours */
            yours: number | null;
            /** Hinted */
            hinted: number[];
            /** Number */
            number: number;
        };
        /** OnePosition */
        OnePosition: {
            position: components["schemas"]["Position"];
        };
        /** Option */
        Option: {
            /** Move */
            move: string;
            /** Value */
            value: number;
            /** Margin */
            margin: number;
        };
        /** OwnRequest */
        OwnRequest: {
            /** Seat */
            seat: number;
            /** Accepted */
            accepted: boolean;
        };
        /** Pardon */
        Pardon: {
            /** Id */
            id?: string | null;
            /** Version */
            version: number;
            /**
             * Do
             * @constant
             */
            do: "pardon";
            /** Penalty */
            penalty: number;
        };
        /** Pass */
        Pass: {
            /** Secret */
            secret: string;
        };
        /** PassOwner */
        PassOwner: {
            /** Player */
            player: string;
            /** Name */
            name: string | null;
            /** Colour */
            colour: number;
            /** Same */
            same: boolean;
        };
        /** PassUsed */
        PassUsed: {
            /** Secret */
            secret: string;
            /**
             * Merge
             * @default true
             */
            merge: boolean;
        };
        /** Past */
        Past: {
            /** Table */
            table: string | null;
            /** Sheet */
            sheet: string | null;
            /** Match */
            match: number;
            /** Game */
            game: string;
            /** Rules */
            rules: string[];
            /** Players */
            players: (string | null)[];
            /** Bots */
            bots: (string | null)[];
            /** Seat */
            seat: number;
            /** Score */
            score: number[];
            /** Winners */
            winners: number[];
            /** Losers */
            losers: number[];
            /** Six Love */
            six_love: boolean;
            /** Ended */
            ended: number;
            /** On Device */
            on_device: boolean;
        };
        /** PastPage */
        PastPage: {
            /** Matches */
            matches: components["schemas"]["Past"][];
            /** Next */
            next: string | null;
        };
        /** PastedRoster */
        PastedRoster: {
            /**
             * Game
             * @example partner
             */
            game: string;
            /**
             * Rules
             * @default []
             */
            rules: string[];
            /** Seats */
            seats?: number | null;
            /**
             * Format
             * @enum {string}
             */
            format: "swiss" | "round-robin" | "knockout" | "rotating";
            /** Text */
            text: string;
        };
        /** Penalty */
        Penalty: {
            /** Id */
            id: number;
            /** Entrant */
            entrant: number;
            /** Points */
            points: number;
            /** Reason */
            reason: string;
        };
        /** Place */
        Place: {
            /** Entrant */
            entrant: number;
            /** Place */
            place: number;
            /** Wins */
            wins: number;
            /** Margin */
            margin: number;
            /** Scored */
            scored: number;
            /** Played */
            played: number;
            /** Penalty */
            penalty: number;
        };
        /** PlaceChange */
        PlaceChange: {
            before: components["schemas"]["Place"];
            after: components["schemas"]["Place"];
        };
        /** PlayedOn */
        PlayedOn: {
            position: components["schemas"]["Position"];
            /** Steps */
            steps: components["schemas"]["Frame"][];
        };
        /** PlayerPractice */
        PlayerPractice: {
            /** Player */
            player: string;
            /** Entries */
            entries: (components["schemas"]["AnswerEntry"] | components["schemas"]["SolvedEntry"] | components["schemas"]["MendedEntry"] | components["schemas"]["RoundEntry"])[] | null;
            /** Blunders */
            blunders: components["schemas"]["Blunder"][];
            /** Grading */
            grading: boolean;
        };
        /** PlayerRecord */
        PlayerRecord: {
            /** Games */
            games: components["schemas"]["GameResults"][];
            /** Friends */
            friends: components["schemas"]["Friend"][];
            /** More Friends */
            more_friends: boolean;
            /** Bots */
            bots: components["schemas"]["BotRival"][];
        };
        /** PlayerTally */
        PlayerTally: {
            /** Name */
            name: string;
            /** Wins */
            wins: number;
            /** Losses */
            losses: number;
            /** Loves Given */
            loves_given: number;
            /** Loves Taken */
            loves_taken: number;
        };
        /** Position */
        Position: {
            /** Game */
            game: string;
            /**
             * Rules
             * @default []
             */
            rules: string[];
            /**
             * Played
             * @default 0
             */
            played: number;
            /** Score */
            score?: number[] | null;
            /**
             * Worth
             * @default 1
             */
            worth: number;
            /** Poser */
            poser?: number | null;
            /** Racks */
            racks: string[][];
            /**
             * Boneyard
             * @default []
             */
            boneyard: string[];
            /**
             * Moves
             * @default []
             */
            moves: string[];
        };
        /** Practice */
        Practice: {
            position: components["schemas"]["Position"];
            /** Seat */
            seat: number;
            /**
             * Bot
             * @default champion
             */
            bot: string;
        };
        /** PracticeHelp */
        PracticeHelp: {
            position: components["schemas"]["Position"];
            /** Seat */
            seat: number;
            /**
             * Hint
             * @default false
             */
            hint: boolean;
        };
        /** Problem */
        Problem: {
            /** Error */
            error: string;
            /** Params */
            params: {
                [key: string]: unknown;
            };
            /** Message */
            message: string;
        };
        /** Progress */
        Progress: {
            /** Grading */
            grading: boolean;
            /** Fewest */
            fewest: number;
            /** Games */
            games: components["schemas"]["GameProgress"][];
        };
        /** ReactCommand */
        ReactCommand: {
            /** Id */
            id?: string | null;
            /** Version */
            version?: number | null;
            /** Seating */
            seating?: number | null;
            /**
             * Do
             * @constant
             */
            do: "react";
            /**
             * Reaction
             * @enum {string}
             */
            reaction: "well-played" | "thanks" | "laugh" | "ouch" | "hurry" | "good-game";
        };
        /** Reacted */
        Reacted: {
            /** Seat */
            seat: number;
            /**
             * Reaction
             * @enum {string}
             */
            reaction: "well-played" | "thanks" | "laugh" | "ouch" | "hurry" | "good-game";
        };
        /** Reason */
        Reason: {
            /** Code */
            code: string;
            /** Params */
            params: {
                [key: string]: unknown;
            };
        };
        /** Receipt */
        Receipt: {
            /** Version */
            version: number;
            /** Watch */
            watch: string;
        };
        /** RenameCommand */
        RenameCommand: {
            /** Id */
            id?: string | null;
            /** Version */
            version?: number | null;
            /** Seating */
            seating?: number | null;
            /**
             * Do
             * @constant
             */
            do: "rename";
            /** Name */
            name: string | null;
        };
        /** RenameEntrant */
        RenameEntrant: {
            /** Id */
            id?: string | null;
            /** Version */
            version: number;
            /**
             * Do
             * @constant
             */
            do: "rename";
            /** Entrant */
            entrant: number;
            /**
             * Names
             * @example [
             *       "Ann",
             *       "Ben"
             *     ]
             */
            names: string[];
        };
        /** RenameEntry */
        RenameEntry: {
            /** Id */
            id: string;
            /** Version */
            version: number;
            /** Checksum */
            checksum?: number | null;
            /**
             * Do
             * @constant
             */
            do: "rename";
            /** Match */
            match: number;
            /**
             * Players
             * @example [
             *       "Ann",
             *       "Ben",
             *       "Cal",
             *       "Dee"
             *     ]
             */
            players: string[];
        };
        /** RequestView */
        RequestView: {
            /** Id */
            id: number;
            /** Name */
            name: string | null;
            /** Seat */
            seat: number;
            /** Connected */
            connected: boolean;
        };
        /** Results */
        Results: {
            /** Played */
            played: number;
            /** Wins */
            wins: number;
            /** Losses */
            losses: number;
            /** Loves Given */
            loves_given: number;
            /** Loves Taken */
            loves_taken: number;
        };
        /** Review */
        Review: {
            /**
             * Measure
             * @enum {string}
             */
            measure: "chance" | "points" | "net";
            /** Turns */
            turns: components["schemas"]["GradedTurn"][];
            hindsight: components["schemas"]["Hindsight"] | null;
            /** Accounts */
            accounts: components["schemas"]["LuckAndPlay"][];
            /**
             * Scale
             * @default 1
             */
            scale: number;
        };
        /** RosterEntrant */
        RosterEntrant: {
            /** Line */
            line: number;
            /** Names */
            names: string[];
            fault: components["schemas"]["Fault"] | null;
        };
        /** RoundClock */
        RoundClock: {
            /** Left */
            left: number;
            /** Since */
            since?: number | null;
        };
        /** RoundEntry */
        RoundEntry: {
            /** Id */
            id: string;
            /** At */
            at: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "round";
            /** Level */
            level: number;
            /** Scores */
            scores: {
                [key: string]: components["schemas"]["DrillScore"];
            };
        };
        /** RoundTable */
        RoundTable: {
            /** Sides */
            sides: number[][];
            /** Score */
            score: number[] | null;
            /** Absent */
            absent: number[];
            live: components["schemas"]["LiveScore"] | null;
        };
        /** RoundView */
        RoundView: {
            /** Tables */
            tables: components["schemas"]["RoundTable"][];
            /** Byes */
            byes: number[];
            /** Knockout */
            knockout: boolean;
            /** Announced */
            announced: boolean;
            clock: components["schemas"]["RoundClock"] | null;
        };
        /** ScoreSheet */
        ScoreSheet: {
            /** Match */
            match: number;
            /** Count */
            count: number;
            /** Players */
            players: string[];
            /** Seat */
            seat: number | null;
            /** Hands */
            hands: components["schemas"]["NumberedResult"][];
        };
        /** SeatCommand */
        SeatCommand: {
            /** Id */
            id?: string | null;
            /** Version */
            version?: number | null;
            /** Seating */
            seating?: number | null;
            /**
             * Do
             * @enum {string}
             */
            do: "sit" | "stand-in";
            /** Seat */
            seat: number;
        };
        /** SeatView */
        SeatView: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "person" | "bot" | "open";
            /** Name */
            name: string | null;
            /** Bot */
            bot: string | null;
            /** Program */
            program: boolean;
            /** Colour */
            colour: number | null;
            /** Tiles */
            tiles: number;
            /** Passed */
            passed: boolean;
            /** Signal */
            signal: ("let-me-pose" | "you-pose") | null;
            /** Ready */
            ready: boolean;
            /** Connected */
            connected: boolean;
            /** Away */
            away: boolean;
            /** Stand In */
            stand_in: boolean;
            /** Incoming */
            incoming: boolean;
            /** Timed Out */
            timed_out: boolean;
            /** Missed */
            missed: number;
            /** Replaces */
            replaces: string | null;
        };
        /** Seated */
        Seated: {
            /** Seat */
            seat: number;
            /** Token */
            token: string;
        };
        /** SeenResult */
        SeenResult: {
            /** Score */
            score?: number[] | null;
            /**
             * Absent
             * @default []
             */
            absent: number[];
            /** Sides */
            sides?: number[][] | null;
        };
        /** SetClock */
        SetClock: {
            /** Id */
            id?: string | null;
            /** Version */
            version: number;
            /**
             * Do
             * @constant
             */
            do: "clock";
            /**
             * Action
             * @enum {string}
             */
            action: "start" | "pause" | "add";
            /**
             * Minutes
             * @default 0
             */
            minutes: number;
        };
        /** SetCommand */
        SetCommand: {
            /** Id */
            id?: string | null;
            /** Version */
            version?: number | null;
            /** Seating */
            seating?: number | null;
            /**
             * Do
             * @constant
             */
            do: "set";
            /** Pace */
            pace?: ("slow" | "normal" | "fast" | "instant") | null;
            /** Timer */
            timer?: number | null;
            /** Help */
            help?: boolean | null;
        };
        /** SheetFixture */
        SheetFixture: {
            /** Tournament */
            tournament: string;
            /** Name */
            name: string;
            /** Round */
            round: number;
            /** Table */
            table: number;
        };
        /** SheetHand */
        SheetHand: {
            /**
             * Ending
             * @enum {string}
             */
            ending: "out" | "key" | "either-end" | "blocked" | "won" | "tie" | "chuchazo";
            /** Seat */
            seat?: number | null;
            /** Pips */
            pips?: number[] | null;
            /** Points */
            points?: number | null;
        };
        /** SheetLine */
        SheetLine: {
            /** Number */
            number: number;
            /**
             * Ending
             * @enum {string}
             */
            ending: "out" | "key" | "either-end" | "blocked" | "won" | "tie" | "chuchazo";
            /** Seat */
            seat: number | null;
            /** Pips */
            pips: number[] | null;
            /**
             * Reason
             * @enum {string}
             */
            reason: "out" | "key-bone" | "either-end" | "won" | "lowest-count" | "lower-total" | "tie" | "tied-count" | "tied-total" | "blocker-lowest" | "fourfold" | "capicu" | "chuchazo";
            /** Winners */
            winners: number[];
            /** Winning Player */
            winning_player: number | null;
            /** Points */
            points: number[];
            /** Reset */
            reset: boolean;
            sum: components["schemas"]["Sum"] | null;
            /** Before */
            before: number[] | null;
            /** Score */
            score: number[] | null;
        };
        /** SheetMatch */
        SheetMatch: {
            /**
             * Players
             * @example [
             *       "Ann",
             *       "Ben",
             *       "Cal",
             *       "Dee"
             *     ]
             */
            players: string[];
            /**
             * Hands
             * @default []
             */
            hands: components["schemas"]["SheetHand"][];
            /** At Time */
            at_time?: boolean | null;
        };
        /** SheetMessage */
        SheetMessage: {
            view: components["schemas"]["SheetView"];
        };
        /** SheetPolled */
        SheetPolled: {
            /** Cursor */
            cursor: string;
            /** Messages */
            messages: components["schemas"]["SheetMessage"][];
        };
        /** SheetView */
        SheetView: {
            /** Version */
            version: number;
            /** Game */
            game: string;
            /** Rules */
            rules: string[];
            /** Match */
            match: number;
            /** Players */
            players: string[];
            /** Count */
            count: number;
            /** Score */
            score: number[] | null;
            /** Worth */
            worth: number;
            /** Poser */
            poser: number | null;
            /** Winners */
            winners: number[];
            /** Losers */
            losers: number[];
            /** At Time */
            at_time: boolean;
            /** Hands */
            hands: components["schemas"]["SheetLine"][];
            /** Tally */
            tally: components["schemas"]["PlayerTally"][];
            /** Closed */
            closed?: boolean;
        };
        /** ShortCode */
        ShortCode: {
            /** Code */
            code: string;
            /** Seconds */
            seconds: number;
            link: components["schemas"]["Link"];
        };
        /** SignalCommand */
        SignalCommand: {
            /** Id */
            id?: string | null;
            /** Version */
            version?: number | null;
            /** Seating */
            seating?: number | null;
            /**
             * Do
             * @constant
             */
            do: "signal";
            /**
             * Signal
             * @enum {string}
             */
            signal: "let-me-pose" | "you-pose";
        };
        /** SignalWanted */
        SignalWanted: {
            position: components["schemas"]["Position"];
            /**
             * Earlier
             * @default []
             */
            earlier: components["schemas"]["Position"][];
        };
        /** SkippedLine */
        SkippedLine: {
            /** Line */
            line: number;
            /** Text */
            text: string;
        };
        /** SolvedEntry */
        SolvedEntry: {
            /** Id */
            id: string;
            /** At */
            at: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "solved";
            /** Level */
            level: number;
        };
        /** StartCommand */
        StartCommand: {
            /** Id */
            id?: string | null;
            /** Version */
            version?: number | null;
            /** Seating */
            seating?: number | null;
            /**
             * Do
             * @constant
             */
            do: "start";
            /** With */
            with?: string | null;
        };
        /** Steps */
        Steps: {
            /** Steps */
            steps: components["schemas"]["Frame"][];
        };
        /**
         * Suit
         * @description The tiles of one number that are not yet laid.
         */
        Suit: {
            /** Number */
            number: number;
            /** Mine */
            mine: number;
            /** Unseen */
            unseen: number;
        };
        /**
         * Sum
         * @description The parts of a win's points, in a game that scores the pips left.
         */
        Sum: {
            /** Pips */
            pips: number;
            /** Premio */
            premio: number;
            /** Bonus */
            bonus: number;
        };
        /** SwapCommand */
        SwapCommand: {
            /** Id */
            id?: string | null;
            /** Version */
            version?: number | null;
            /** Seating */
            seating?: number | null;
            /**
             * Do
             * @constant
             */
            do: "swap";
            /** Seat */
            seat: number;
            /** Other */
            other: number;
        };
        /** SwapEntrants */
        SwapEntrants: {
            /** Id */
            id?: string | null;
            /** Version */
            version: number;
            /**
             * Do
             * @constant
             */
            do: "swap";
            /** Entrant */
            entrant: number;
            /** Other */
            other: number;
        };
        /** Switch */
        Switch: {
            /** Player */
            player: string;
        };
        /** TableKey */
        TableKey: {
            /** Key */
            key: string;
        };
        /** TableLinks */
        TableLinks: {
            /** Tables */
            tables: components["schemas"]["Link"][];
        };
        /** TableMessage */
        TableMessage: {
            view: components["schemas"]["TableView"];
            reaction?: components["schemas"]["Reacted"];
        };
        /** TablePolled */
        TablePolled: {
            /** Cursor */
            cursor: string;
            /** Messages */
            messages: components["schemas"]["TableMessage"][];
        };
        /** TableSheet */
        TableSheet: {
            /** Sheet */
            sheet: string;
            /** Token */
            token: string;
        };
        /**
         * TableView
         * @description All that one seat, or a spectator, may know.
         */
        TableView: {
            /** Game */
            game: string;
            /** Rules */
            rules: string[];
            /** Target */
            target: number | null;
            /** Hand Number */
            hand_number: number;
            /** Worth */
            worth: number;
            /** Premio */
            premio: number;
            /** Score */
            score: number[] | null;
            /** Turn */
            turn: number | null;
            /** Poser */
            poser: number | null;
            /** Forced Pose */
            forced_pose: boolean;
            /** Boneyard */
            boneyard: number;
            line: components["schemas"]["Line"] | null;
            /** Ends */
            ends: [
                number,
                number
            ] | null;
            /** Moves */
            moves: [
                number,
                string
            ][];
            result: components["schemas"]["HandResult"] | null;
            /** Seq */
            seq: number;
            /** Version */
            version: number;
            /** Seating */
            seating: number;
            /**
             * Phase
             * @enum {string}
             */
            phase: "lobby" | "play" | "result" | "over" | "closed";
            /** Over */
            over: boolean;
            /**
             * Pace
             * @enum {string}
             */
            pace: "slow" | "normal" | "fast" | "instant";
            /** Timer */
            timer: number;
            /** Help */
            help: boolean;
            /** Hold */
            hold: boolean;
            /** Seats */
            seats: components["schemas"]["SeatView"][];
            /** Played By */
            played_by: components["schemas"]["Named"][];
            /** Host */
            host: number | null;
            /** Watchers */
            watchers: number;
            /** Requests */
            requests: components["schemas"]["RequestView"][];
            /** Match */
            match: number;
            /** Winners */
            winners: number[];
            /** Losers */
            losers: number[];
            tally: components["schemas"]["TallyView"];
            /** Departed */
            departed: components["schemas"]["DepartedView"][];
            /** Awaiting */
            awaiting: number[];
            /** Deadline */
            deadline: number | null;
            /** Paused */
            paused: boolean;
            /** Now */
            now: number;
            /** Seat */
            seat: number | null;
            /** Hand */
            hand: string[];
            /** Drawn */
            drawn: string[];
            /** Legal */
            legal: string[];
            /** Can Signal */
            can_signal: boolean;
            /** Played */
            played: boolean;
            request: components["schemas"]["OwnRequest"] | null;
        };
        /** TallyView */
        TallyView: {
            /** Wins */
            wins: number[];
            /** Losses */
            losses: number[];
            /** Loves Given */
            loves_given: number[];
            /** Loves Taken */
            loves_taken: number[];
        };
        /** ToAdopt */
        ToAdopt: {
            /**
             * Tables
             * @default []
             */
            tables: components["schemas"]["Held"][];
            /**
             * Sheets
             * @default []
             */
            sheets: components["schemas"]["Held"][];
            /**
             * Tournaments
             * @default []
             */
            tournaments: components["schemas"]["Held"][];
        };
        /** Together */
        Together: {
            /** Played */
            played: number;
            /** Wins */
            wins: number;
        };
        /** TokenGiven */
        TokenGiven: {
            /** Token */
            token: string | null;
        };
        /** TournamentMade */
        TournamentMade: {
            /** Tournament */
            tournament: string;
            /** Token */
            token: string;
        };
        /** TournamentMessage */
        TournamentMessage: {
            view: components["schemas"]["TournamentView"];
        };
        /** TournamentPolled */
        TournamentPolled: {
            /** Cursor */
            cursor: string;
            /** Messages */
            messages: components["schemas"]["TournamentMessage"][];
        };
        /**
         * TournamentView
         * @description All that the desk, or anyone in the hall, may know.
         */
        TournamentView: {
            /** Version */
            version: number;
            /** Name */
            name: string;
            /** Game */
            game: string;
            /** Rules */
            rules: string[];
            /** Seats */
            seats: number;
            /** Target */
            target: number | null;
            /**
             * Format
             * @enum {string}
             */
            format: "swiss" | "round-robin" | "knockout" | "rotating";
            /** Length */
            length: number | null;
            /** Finals */
            finals: number;
            /** Planned */
            planned: number;
            /** Minutes */
            minutes: number;
            /** Watch */
            watch: string;
            /** Over */
            over: boolean;
            /** Entrants */
            entrants: components["schemas"]["EntrantView"][];
            /** Rounds */
            rounds: components["schemas"]["RoundView"][];
            /** Standings */
            standings: components["schemas"]["Place"][];
            /** Penalties */
            penalties: components["schemas"]["Penalty"][];
            misseated: components["schemas"]["Upset"] | null;
            /** Desk */
            desk: boolean;
            /** Seq */
            seq: number;
            /** Now */
            now: number;
        };
        /**
         * Upset
         * @description How a knockout round that has been announced differs from the results before it.
         */
        Upset: {
            /** Through */
            through: number[];
            /** Out */
            out: number[];
        };
        /** Week */
        Week: {
            /** Hands */
            hands: number;
            /** Decisions */
            decisions: number;
            /** Loss */
            loss: number | null;
            /** Margin */
            margin: number | null;
            /** Week */
            week: string;
            /** Hinted */
            hinted: number;
        };
        /** Who */
        Who: {
            /** Player */
            player: string;
            /** Name */
            name: string | null;
            /** Colour */
            colour: number;
        };
        /** WholePast */
        WholePast: {
            /** Table */
            table: string | null;
            /** Sheet */
            sheet: string | null;
            /** Match */
            match: number;
            /** Game */
            game: string;
            /** Rules */
            rules: string[];
            /** Players */
            players: (string | null)[];
            /** Bots */
            bots: (string | null)[];
            /** Seat */
            seat: number;
            /** Score */
            score: number[];
            /** Winners */
            winners: number[];
            /** Losers */
            losers: number[];
            /** Six Love */
            six_love: boolean;
            /** Ended */
            ended: number;
            /** On Device */
            on_device: boolean;
            /** Hands */
            hands: components["schemas"]["WrittenHand"][];
            /** Hinted */
            hinted: number[];
        };
        /** WholeSheet */
        WholeSheet: {
            /**
             * Game
             * @example partner
             */
            game: string;
            /**
             * Rules
             * @default []
             */
            rules: string[];
            /** Matches */
            matches: components["schemas"]["SheetMatch"][];
            /** Version */
            version: number;
            /** Watch */
            watch: string;
            /** Checksums */
            checksums: number[];
            fixture?: components["schemas"]["SheetFixture"] | null;
            /** Closed */
            closed?: boolean | null;
        };
        /** Withdrawal */
        Withdrawal: {
            /** Id */
            id?: string | null;
            /** Version */
            version: number;
            /**
             * Do
             * @constant
             */
            do: "withdraw";
            /** Entrant */
            entrant: number;
            /**
             * Withdrawn
             * @default true
             */
            withdrawn: boolean;
        };
        /** WriteEntry */
        WriteEntry: {
            /** Id */
            id: string;
            /** Version */
            version: number;
            /** Checksum */
            checksum?: number | null;
            /**
             * Do
             * @constant
             */
            do: "write";
            /** Match */
            match: number;
            /** Number */
            number: number;
            /**
             * Erase
             * @default 0
             */
            erase: number;
            /**
             * Hands
             * @default []
             */
            hands: components["schemas"]["SheetHand"][];
            /** At Time */
            at_time?: boolean | null;
        };
        /** WrittenHand */
        WrittenHand: {
            /**
             * Ending
             * @enum {string}
             */
            ending: "out" | "key" | "either-end" | "blocked" | "won" | "tie" | "chuchazo";
            /** Seat */
            seat: number | null;
            /** Pips */
            pips: number[] | null;
            /** Points */
            points?: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Adopted = components['schemas']['Adopted'];
export type Again = components['schemas']['Again'];
export type AnswerCommand = components['schemas']['AnswerCommand'];
export type AnswerEntry = components['schemas']['AnswerEntry'];
export type AskForSeat = components['schemas']['AskForSeat'];
export type BareCommand = components['schemas']['BareCommand'];
export type Blunder = components['schemas']['Blunder'];
export type BotRival = components['schemas']['BotRival'];
export type ChangeRound = components['schemas']['ChangeRound'];
export type Changes = components['schemas']['Changes'];
export type CheckedRoster = components['schemas']['CheckedRoster'];
export type ChosenMove = components['schemas']['ChosenMove'];
export type ChosenSignal = components['schemas']['ChosenSignal'];
export type CodeFound = components['schemas']['CodeFound'];
export type Consequences = components['schemas']['Consequences'];
export type Created = components['schemas']['Created'];
export type Delivered = components['schemas']['Delivered'];
export type DepartedView = components['schemas']['DepartedView'];
export type Device = components['schemas']['Device'];
export type DeviceHand = components['schemas']['DeviceHand'];
export type DeviceMatch = components['schemas']['DeviceMatch'];
export type DeviceSeat = components['schemas']['DeviceSeat'];
export type DrillScore = components['schemas']['DrillScore'];
export type DropMatchEntry = components['schemas']['DropMatchEntry'];
export type EntrantView = components['schemas']['EntrantView'];
export type Fault = components['schemas']['Fault'];
export type FillCommand = components['schemas']['FillCommand'];
export type Frame = components['schemas']['Frame'];
export type FrameSeat = components['schemas']['FrameSeat'];
export type Friend = components['schemas']['Friend'];
export type GameProgress = components['schemas']['GameProgress'];
export type GameResults = components['schemas']['GameResults'];
export type GradedTurn = components['schemas']['GradedTurn'];
export type HallInvite = components['schemas']['HallInvite'];
export type HandResult = components['schemas']['HandResult'];
export type HardEnd = components['schemas']['HardEnd'];
export type Held = components['schemas']['Held'];
export type Help = components['schemas']['Help'];
export type Hindsight = components['schemas']['Hindsight'];
export type Hint = components['schemas']['Hint'];
export type Holder = components['schemas']['Holder'];
export type Imported = components['schemas']['Imported'];
export type Invitation = components['schemas']['Invitation'];
export type Invite = components['schemas']['Invite'];
export type Join = components['schemas']['Join'];
export type Keyed = components['schemas']['Keyed'];
export type LateEntry = components['schemas']['LateEntry'];
export type LevelLoss = components['schemas']['LevelLoss'];
export type Line = components['schemas']['Line'];
export type Link = components['schemas']['Link'];
export type LinkWanted = components['schemas']['LinkWanted'];
export type LinksWanted = components['schemas']['LinksWanted'];
export type ListedHand = components['schemas']['ListedHand'];
export type ListedMatch = components['schemas']['ListedMatch'];
export type LiveScore = components['schemas']['LiveScore'];
export type Loss = components['schemas']['Loss'];
export type LuckAndPlay = components['schemas']['LuckAndPlay'];
export type Me = components['schemas']['Me'];
export type MendedEntry = components['schemas']['MendedEntry'];
export type Mistake = components['schemas']['Mistake'];
export type MoveWanted = components['schemas']['MoveWanted'];
export type MySheet = components['schemas']['MySheet'];
export type MyTable = components['schemas']['MyTable'];
export type MyTournament = components['schemas']['MyTournament'];
export type NameOnSheet = components['schemas']['NameOnSheet'];
export type Named = components['schemas']['Named'];
export type NamesEntry = components['schemas']['NamesEntry'];
export type NewEntries = components['schemas']['NewEntries'];
export type NewLink = components['schemas']['NewLink'];
export type NewMove = components['schemas']['NewMove'];
export type NewPenalty = components['schemas']['NewPenalty'];
export type NewPlan = components['schemas']['NewPlan'];
export type NewPlayer = components['schemas']['NewPlayer'];
export type NewResult = components['schemas']['NewResult'];
export type NewRound = components['schemas']['NewRound'];
export type NewSheet = components['schemas']['NewSheet'];
export type NewTable = components['schemas']['NewTable'];
export type NewToken = components['schemas']['NewToken'];
export type NewTournament = components['schemas']['NewTournament'];
export type NextMatchEntry = components['schemas']['NextMatchEntry'];
export type NumberedResult = components['schemas']['NumberedResult'];
export type OnePosition = components['schemas']['OnePosition'];
export type Option = components['schemas']['Option'];
export type OwnRequest = components['schemas']['OwnRequest'];
export type Pardon = components['schemas']['Pardon'];
export type Pass = components['schemas']['Pass'];
export type PassOwner = components['schemas']['PassOwner'];
export type PassUsed = components['schemas']['PassUsed'];
export type Past = components['schemas']['Past'];
export type PastPage = components['schemas']['PastPage'];
export type PastedRoster = components['schemas']['PastedRoster'];
export type Penalty = components['schemas']['Penalty'];
export type Place = components['schemas']['Place'];
export type PlaceChange = components['schemas']['PlaceChange'];
export type PlayedOn = components['schemas']['PlayedOn'];
export type PlayerPractice = components['schemas']['PlayerPractice'];
export type PlayerRecord = components['schemas']['PlayerRecord'];
export type PlayerTally = components['schemas']['PlayerTally'];
export type Position = components['schemas']['Position'];
export type Practice = components['schemas']['Practice'];
export type PracticeHelp = components['schemas']['PracticeHelp'];
export type Problem = components['schemas']['Problem'];
export type Progress = components['schemas']['Progress'];
export type ReactCommand = components['schemas']['ReactCommand'];
export type Reacted = components['schemas']['Reacted'];
export type Reason = components['schemas']['Reason'];
export type Receipt = components['schemas']['Receipt'];
export type RenameCommand = components['schemas']['RenameCommand'];
export type RenameEntrant = components['schemas']['RenameEntrant'];
export type RenameEntry = components['schemas']['RenameEntry'];
export type RequestView = components['schemas']['RequestView'];
export type Results = components['schemas']['Results'];
export type Review = components['schemas']['Review'];
export type RosterEntrant = components['schemas']['RosterEntrant'];
export type RoundClock = components['schemas']['RoundClock'];
export type RoundEntry = components['schemas']['RoundEntry'];
export type RoundTable = components['schemas']['RoundTable'];
export type RoundView = components['schemas']['RoundView'];
export type ScoreSheet = components['schemas']['ScoreSheet'];
export type SeatCommand = components['schemas']['SeatCommand'];
export type SeatView = components['schemas']['SeatView'];
export type Seated = components['schemas']['Seated'];
export type SeenResult = components['schemas']['SeenResult'];
export type SetClock = components['schemas']['SetClock'];
export type SetCommand = components['schemas']['SetCommand'];
export type SheetFixture = components['schemas']['SheetFixture'];
export type SheetHand = components['schemas']['SheetHand'];
export type SheetLine = components['schemas']['SheetLine'];
export type SheetMatch = components['schemas']['SheetMatch'];
export type SheetMessage = components['schemas']['SheetMessage'];
export type SheetPolled = components['schemas']['SheetPolled'];
export type SheetView = components['schemas']['SheetView'];
export type ShortCode = components['schemas']['ShortCode'];
export type SignalCommand = components['schemas']['SignalCommand'];
export type SignalWanted = components['schemas']['SignalWanted'];
export type SkippedLine = components['schemas']['SkippedLine'];
export type SolvedEntry = components['schemas']['SolvedEntry'];
export type StartCommand = components['schemas']['StartCommand'];
export type Steps = components['schemas']['Steps'];
export type Suit = components['schemas']['Suit'];
export type Sum = components['schemas']['Sum'];
export type SwapCommand = components['schemas']['SwapCommand'];
export type SwapEntrants = components['schemas']['SwapEntrants'];
export type Switch = components['schemas']['Switch'];
export type TableKey = components['schemas']['TableKey'];
export type TableLinks = components['schemas']['TableLinks'];
export type TableMessage = components['schemas']['TableMessage'];
export type TablePolled = components['schemas']['TablePolled'];
export type TableSheet = components['schemas']['TableSheet'];
export type TableView = components['schemas']['TableView'];
export type TallyView = components['schemas']['TallyView'];
export type ToAdopt = components['schemas']['ToAdopt'];
export type Together = components['schemas']['Together'];
export type TokenGiven = components['schemas']['TokenGiven'];
export type TournamentMade = components['schemas']['TournamentMade'];
export type TournamentMessage = components['schemas']['TournamentMessage'];
export type TournamentPolled = components['schemas']['TournamentPolled'];
export type TournamentView = components['schemas']['TournamentView'];
export type Upset = components['schemas']['Upset'];
export type Week = components['schemas']['Week'];
export type Who = components['schemas']['Who'];
export type WholePast = components['schemas']['WholePast'];
export type WholeSheet = components['schemas']['WholeSheet'];
export type Withdrawal = components['schemas']['Withdrawal'];
export type WriteEntry = components['schemas']['WriteEntry'];
export type WrittenHand = components['schemas']['WrittenHand'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
